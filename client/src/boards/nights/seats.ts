/** Reads the state of the seats in a game of many nights. */
import { mark, marks } from "../../net/marks";
import type { View } from "../../wire";

export const MODERATOR = "moderator";
export const NOTES = "notes";

/** Every vote that has been cast, oldest first. A vote that was withdrawn has an empty `choice`. */
export const voteHistory = (game: View) =>
  Object.values(marks(game, "history")).map(([day, phase, voter = "", choice = ""] = []) => {
    return { day: Number(day), phase, voter, choice };
  });

/** A seat's order as a moderator sees it: the action and then its targets, after any amendment. */
export const standingOrder = (game: View, seat: string): string[] =>
  (["amended", "forced", "order"] as const)
    .map((name) => mark(game, name, seat))
    .find(({ length }) => length) ?? [];

export const isRemoved = (game: View, seat: string | null): boolean => mark(game, "away", seat);
export const isDead = (game: View, seat: string | null): boolean => mark(game, "dead", seat);

export const living = (game: View): string[] =>
  game.players.map(({ seat }) => seat).filter((seat) => !isDead(game, seat));
