/** Reads the state of the seats in a game of many nights. */
import { mark } from "../../net/marks";
import type { View } from "../../wire";

export const MODERATOR = "moderator";
export const NOTES = "notes";

/** A seat's order as a moderator sees it: the action and then its targets, after any amendment. */
export const standingOrder = (game: View, seat: string): string[] =>
  (["amended", "forced", "order"] as const)
    .map((name) => mark(game, name, seat))
    .find(({ length }) => length) ?? [];

export const isRemoved = (game: View, seat: string | null): boolean => mark(game, "away", seat);
export const isDead = (game: View, seat: string | null): boolean => mark(game, "dead", seat);

export const living = (game: View): string[] =>
  game.players.map(({ seat }) => seat).filter((seat) => !isDead(game, seat));
