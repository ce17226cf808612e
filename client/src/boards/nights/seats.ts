/** Reads the state of the seats in a game of many nights. */
import { mark, marks } from "../../net/marks";
import { leaversOf, namesAt } from "../../room/handovers";
import type { Entries } from "../../text/template";
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";

export const MODERATOR = "moderator";
export const NOTES = "notes";

/** Every vote that has been cast, oldest first. A vote that was withdrawn has an empty `choice`. */
export const voteHistory = (game: View) =>
  Object.values(marks(game, "history")).map(([day, phase, voter = "", choice = ""] = [], index) => {
    return { day: Number(day), phase, voter, choice, names: namesAt(game, "votes", index) };
  });

/** A voter's name in a count. A vote that they took over with their seat also names the leaver who cast it. */
export function voterName(
  game: View,
  vote: { day: number; voter: string; choice: string },
  names: Entries,
): string {
  const { day, voter, choice } = vote;
  const name = names[voter] ?? placeName(voter);
  const holders = [...leaversOf(game, voter), placeName(voter)];
  if (holders.length === 1) return name;
  const leaver = voteHistory(game)
    .filter((it) => it.day === day && it.voter === voter && it.choice === choice)
    .map((it) => it.names[voter] ?? placeName(voter))
    .filter((caster) => holders.indexOf(caster) <= holders.indexOf(name))
    .at(-1);
  return leaver && leaver !== name ? t("ui.handover.cast-by", { name, leaver }) : name;
}

/** A seat's order as a moderator sees it: the action and then its targets, after any amendment. */
export const standingOrder = (game: View, seat: string): string[] =>
  (["amended", "forced", "order"] as const)
    .map((name) => mark(game, name, seat))
    .find(({ length }) => length) ?? [];

export const isRemoved = (game: View, seat: string | null): boolean => mark(game, "away", seat);
export const isDead = (game: View, seat: string | null): boolean => mark(game, "dead", seat);

export const living = (game: View): string[] =>
  game.players.map(({ seat }) => seat).filter((seat) => !isDead(game, seat));
