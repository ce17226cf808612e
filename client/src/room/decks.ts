/** The host's own decks: edited, remembered by this browser, and shared by link. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { address, redirect } from "../router";
import { remembered } from "../storage";
import { useRoom } from "./context";

const MOST_KEPT = 6;

export const ownDecks = remembered<{ rules: string; deck: string[] }[]>("decks", []);

export function forgetDeck(deck: string[]): void {
  const cards = (of: string[]) => [...of].sort().join();
  ownDecks.value = ownDecks.value.filter((kept) => cards(kept.deck) !== cards(deck));
}

export function rememberDeck(rules: string, deck: string[]): void {
  forgetDeck(deck);
  ownDecks.value = [{ rules, deck }, ...ownDecks.value].slice(0, MOST_KEPT);
}

export function deckLink(origin: string, rules: string, deck: string[]): string {
  return `${origin}/?game=${rules}&deck=${deck.join(",")}`;
}

/** A shared deck rides in the address from the home page to the new room, where the host's device sets it. */
export function useSharedDeck(): void {
  const { room, isHost, send } = useRoom();
  useEffect(() => {
    const deck = address.value.searchParams.get("deck")?.split(",");
    if (!deck || !isHost) return;
    redirect(address.value.pathname);
    send({ type: "configure", rules: room.rules, options: { deck } }).then(
      (done) => done && rememberDeck(room.rules, deck),
    );
  }, []);
}

/** The room's deck, with this host's taps shown at once. One change travels at a time, so that none is lost. */
export function useDeckDraft() {
  const { room, send } = useRoom();
  const draft = useSignal<string[] | null>(null);

  async function edit(change: (deck: string[]) => string[]): Promise<void> {
    const travelling = draft.value !== null;
    draft.value = change(draft.value ?? room.plan.deck);
    if (travelling) return;
    let sent: string[] | null = null;
    while (sent !== draft.value) {
      sent = draft.value;
      await send({ type: "configure", rules: room.rules, options: { deck: sent } });
    }
    draft.value = null;
  }

  return { deck: draft.value ?? room.plan.deck, edit };
}
