/** Reads the state of the seats in a game of many nights. */
import { mark } from "../../net/marks";
import type { View } from "../../wire";

export const MODERATOR = "moderator";
export const NOTES = "notes";
/** The option of a vote that votes nobody out. */
export const NO_ONE = "no-one";

/** A seat's order as a moderator sees it: the action and then its targets, after any amendment. */
export const standingOrder = (game: View, seat: string): string[] =>
  (["amended", "forced", "order"] as const)
    .map((name) => mark(game, name, seat))
    .find(({ length }) => length) ?? [];

export const isRemoved = (game: View, seat: string | null): boolean => mark(game, "away", seat);
export const isDead = (game: View, seat: string | null): boolean => mark(game, "dead", seat);

export const living = (game: View): string[] =>
  game.players.map(({ seat }) => seat).filter((seat) => !isDead(game, seat));

/** The states that change a player's voice or vote. Everybody is told of them. */
export function votingStates(game: View, seat: string) {
  const holds = {
    mayor: mark(game, "mayor") === seat,
    silenced: mark(game, "silenced", seat),
    spared: mark(game, "spared", seat),
  };
  return (["mayor", "silenced", "spared"] as const).filter((state) => holds[state]);
}
