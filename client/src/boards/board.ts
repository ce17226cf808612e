import type { ComponentChildren, FunctionComponent } from "preact";
import type { Guide, View } from "../wire";

export interface Replayed {
  game: View;
  replay: string;
  foot: ComponentChildren;
}

/** A family of screens. A game's guide names the one that draws it. */
export interface Board {
  /** A game in a room, from the deal to the ending: for a player, a spectator or the table screen. */
  Game: FunctionComponent<{ game: View }>;
  /** A finished game, opened by its link. */
  Replay: FunctionComponent<Replayed>;
  /** How to play, for a newcomer. */
  Primer: FunctionComponent;
  /** For the lobby, in place of the deck and the options. */
  Invitation?: FunctionComponent;
  /** For the top bar during a game, in place of the room's code and chat. */
  Heading?: FunctionComponent<{ game: View }>;
  /** The host's form, in place of the guide's dials. */
  SetUp?: FunctionComponent;
  /** For the lobby, in a game whose players claim houses. */
  Houses?: FunctionComponent;
  /** The roles that everybody knows to be in this game. */
  deck(game: View): string[];
  /** Names the words that suit this deck: an entry `editions.<name>.<key>` then stands in for `<key>`. */
  edition?(deck: readonly string[]): string | undefined;
}

const BOARDS: Record<string, () => Promise<{ board: Board }>> = {
  cards: () => import("./cards/cards"),
  manor: () => import("./manor/manor"),
  town: () => import("./town/town"),
};

export const canDraw = ({ board }: Guide): boolean => board in BOARDS;

export async function loadBoard(name: string): Promise<Board> {
  const load = BOARDS[name];
  if (!load) throw new Error(`No screens draw the board ${name}.`);
  return (await load()).board;
}
