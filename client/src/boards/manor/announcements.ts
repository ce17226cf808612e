/** What the narrator has announced, sorted into the days' threads. */
import { isClaim } from "../../room/claims/journal";
import type { Told, View } from "../../wire";

const CLOSES_THE_VOTE = ["voted-out", "voted-no-one", "no-votes", "tie-drawn", "tie-stands"];

export const closesTheVote = ({ fact: [kind = ""] }: Told) => CLOSES_THE_VOTE.includes(kind);

/** The deaths come in seat order and with no cause. Only the Bomb brings a second one, and its role is shown. */
function withBlast(twilight: Told[]): Told[] {
  const bomb = twilight.find(({ fact }) => fact[0] === "voted-out")?.fact[1];
  const aboutBomb = twilight.filter((told) => told.fact[1] === bomb || closesTheVote(told));
  const rest = twilight.filter((told) => !aboutBomb.includes(told));
  const victim = rest.find(({ fact }) => fact[0] === "died");
  if (!bomb || !victim) return twilight;
  return [...aboutBomb, { ...victim, fact: ["died-by-bomb", victim.fact[1] ?? "", bomb] }, ...rest];
}

export function announcements(game: View, day: number) {
  const told = (hour: "day" | "night", number: number): Told[] =>
    game.journal
      .filter(
        ({ seat, phase, day }) =>
          seat === null && (phase ? day : 0) === number && (phase === "day") === (hour === "day"),
      )
      .filter(({ fact: [kind] }) => !isClaim(kind));
  const daytime = told("day", day);
  const closing = daytime.findIndex(closesTheVote);
  const split = closing < 0 ? daytime.length : closing;
  return {
    dawn: told("night", day - 1),
    since: daytime.slice(0, split),
    twilight: withBlast(daytime.slice(split)),
    // What is said in the night opens the next thread, once there is one.
    night: day === game.phase.day ? told("night", day) : [],
  };
}
