/** The marks that every game of many nights keeps. `docs/views.md` says who is sent each. */
import type { Fact } from "../../text/words";
import type { View } from "../../wire";

export const MODERATOR = "moderator";
export const NOTES = "notes";

/** Every place that has a mark, with its value. */
export function marked<T = string>(game: View, mark: string): Record<string, T | undefined> {
  return (game.marks[mark] ?? {}) as Record<string, T>;
}

/** A mark whose value is a list, on one place. */
export function listed(game: View, mark: string, place: string | null = "table"): string[] {
  return marked<string[]>(game, mark)[place ?? ""] ?? [];
}

/** A mark on the places 0, 1…, in that order. */
export const numbered = (game: View, mark: string) => Object.values(marked(game, mark)) as unknown as Fact[];

/** A seat's order as a moderator sees it, with whatever has overruled it. */
export const standingOrder = (game: View, seat: string): Fact =>
  ["amended", "forced", "order"].map((mark) => listed(game, mark, seat)).find(({ length }) => length) ?? [];

export const isRemoved = (game: View, seat: string | null) => Boolean(seat && game.marks.away?.[seat]);
export const isDead = (game: View, seat: string | null): boolean => Boolean(marked(game, "dead")[seat ?? ""]);

export const living = (game: View): string[] =>
  game.players.map(({ seat }) => seat).filter((seat) => !isDead(game, seat));
