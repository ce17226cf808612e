/** Reads the public history of votes. */
import { marks } from "../../net/marks";
import { leaversOf, namesAt } from "../../room/handovers";
import type { Entries } from "../../text/template";
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";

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
