/** The host's own decks: edited, remembered by this browser, and shared by link. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { address, redirect } from "../../router";
import { storedSignal } from "../../storage";
import type { RoomView } from "../../wire";
import { publicOrigin } from "../addresses";
import { useRoom } from "../context";

const MOST_KEPT = 6;

export const ownDecks = storedSignal<{ rules: string; deck: string[] }[]>("decks", []);
/** For each game, the last deck that was left unplayable. It doesn't count towards `MOST_KEPT`. */
export const unfinishedDecks = storedSignal<Record<string, string[]>>("unfinished-decks", {});

const cards = (deck: string[]) => [...deck].sort().join();

export function forgetDeck(deck: string[]): void {
  ownDecks.value = ownDecks.value.filter((kept) => cards(kept.deck) !== cards(deck));
  const others = Object.entries(unfinishedDecks.value).filter(([, kept]) => cards(kept) !== cards(deck));
  unfinishedDecks.value = Object.fromEntries(others);
}

/** Remembers the room's deck, if it is the host's own. */
export function rememberDeck({ rules, deck_fit }: Pick<RoomView, "rules" | "deck_fit">): void {
  if (!deck_fit?.plan.deck.length) return;
  const { deck, problems } = deck_fit.plan;
  forgetDeck(deck);
  if (problems.length) unfinishedDecks.value = { ...unfinishedDecks.value, [rules]: deck };
  else ownDecks.value = [{ rules, deck }, ...ownDecks.value].slice(0, MOST_KEPT);
}

/** Remembers the room's deck in this browser whenever the deck builder is not open. */
export function useKeptDeck(building: boolean): void {
  const { room, isHost } = useRoom();
  useEffect(() => {
    if (isHost && !building) rememberDeck(room);
  }, [building, room.deck_fit?.plan.deck.join()]);
}

export const deckLink = (room: RoomView, deck: string[]): string =>
  `${publicOrigin(room)}/?game=${room.rules}&deck=${deck.join(",")}`;

/** Sends a new room the shared deck that the home page put in its address. */
export function useSharedDeck(): void {
  const { isHost, configure } = useRoom();
  useEffect(() => {
    const { pathname, searchParams } = address.value;
    const deck = searchParams.get("deck")?.split(",");
    if (deck && isHost) configure({ deck }).then(() => redirect(pathname));
  }, []);
}

/** The room's deck, with the host's edits shown at once. They are sent one at a time, so none is lost. */
export function useDeckDraft() {
  const { room, configure } = useRoom();
  const draft = useSignal<string[] | null>(null);

  async function edit(change: (deck: string[]) => string[]): Promise<void> {
    const sending = draft.value !== null;
    draft.value = change(draft.value ?? room.plan.deck);
    if (sending) return;
    let sent: string[] | null = null;
    while (sent !== draft.value) {
      sent = draft.value;
      await configure({ deck: sent });
    }
    draft.value = null;
  }

  return { deck: draft.value ?? room.plan.deck, edit };
}
