import { batch, signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { marks } from "../net/marks";
import { activateRulebook, type LoadedRulebook } from "../net/rulebook";
import { seatFaces } from "../parts/Avatar";
import { edition, seatNames, themeWords } from "../text/words";
import type { RoomView, View } from "../wire";
import type { Lesson } from "./learning/lesson";

export interface ReplayProps {
  game: View;
  replay: string;
  foot: ComponentChildren;
}

/** A board is the set of screens that draws a game. A game's guide names its board. */
export interface Board {
  /** A game in a room, from the deal to the ending: for a player, a spectator or the table screen. */
  Game: FunctionComponent<{ game: View }>;
  /** A finished game, opened by its link. */
  Replay: FunctionComponent<ReplayProps>;
  /** What the introduction shows a newcomer. */
  lesson: Lesson;
  /** Shown in the lobby, in place of the deck and the options. */
  LobbySummary?: FunctionComponent;
  /** Shown in the top bar during a game, in place of the room's code and chat. */
  Heading?: FunctionComponent<{ game: View }>;
  /** The host's form, in place of the guide's presets and dials. */
  SetupForm?: FunctionComponent;
  /** The guide's `table_dials`, in the host's form and in the lobby. */
  TableSetup?: FunctionComponent;
  TableSummary?: FunctionComponent;
  /** In place of the usual one, for a game whose set-up is more than a deck. */
  DeckBuilder?: FunctionComponent;
  /** Shown in the lobby of a game whose players claim houses. */
  HousePicker?: FunctionComponent;
  /** A live game's narrator, and the host's choice of it. `withCeremony` adds both. */
  Narrator?: FunctionComponent;
  NarratorChoice?: FunctionComponent;
  /** The roles that everybody knows to be in this game. */
  deck(game: View): string[];
  /** Names the words that suit this deck: an entry `editions.<name>.<key>` then stands in for `<key>`. */
  edition?(deck: readonly string[]): string | undefined;
}

export interface Rules {
  rulebook: LoadedRulebook;
  board: Board;
}

const active = signal<Board | null>(null);

export function activeBoard(): Board {
  if (!active.value) throw new Error("No board is active.");
  return active.value;
}

/** A moderator's private rooms are named as a theme names things. */
const roomNames = (game: View) =>
  Object.fromEntries(
    Object.entries(marks(game, "room-name")).map(([room, name = ""]) => [`channels.${room}.name`, name]),
  );

/** Makes the screens draw and word everything by these rules, and by this game's or room's theme and deck. */
export function activateRules({ rulebook, board }: Rules, game?: View | null, room?: RoomView): void {
  batch(() => {
    // This comes first, because a board may read the rulebook to find its deck.
    activateRulebook(rulebook, game ? Object.values(game.roles) : room?.plan.roles);
    active.value = board;
    const deck = game ? board.deck(game) : room?.plan.deck.concat(...room.plan.variants);
    themeWords.value = game ? { ...game.wording, ...roomNames(game) } : (room?.wording ?? {});
    edition.value = deck && board.edition?.(deck);
    seatFaces.value = room?.faces ?? {};
    seatNames.value = Object.fromEntries(game?.players.map(({ seat, name }) => [seat, name]) ?? []);
  });
}
