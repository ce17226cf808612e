/** Which votes are counted aloud, in what order, and how fast. */
import { isFact } from "../../net/facts";
import type { Ballot, PublicGame } from "./spectator";

/** In milliseconds: the waits before the first ballot, before each other one, before the last, and after it. */
const WAITS = { first: 1_200, next: 900, last: 1_700, after: 1_500 };
const LONGEST = 12_000;
/** The most of a verdict's pause that the count may take, so that there is time to read the verdict. */
const SHARE_OF_PAUSE = 0.6;

export interface Count {
  ballots: Ballot[];
  /** When each ballot is shown, and then when the count is over, in milliseconds from its start. */
  times: number[];
}

/** Each candidate's first ballot, then each one's second, and so on. The leader pulls ahead only at the end. */
function interleaved(ballots: Ballot[]): Ballot[] {
  const votes = (among: Ballot[], choice: string) =>
    among.reduce((sum, it) => sum + (it.choice === choice ? it.weight : 0), 0);
  return ballots
    .map((ballot, index) => {
      const [reaches, total] = [
        votes(ballots.slice(0, index + 1), ballot.choice),
        votes(ballots, ballot.choice),
      ];
      return { ballot, reaches, total };
    })
    .sort((one, other) => one.reaches - other.reaches || one.total - other.total)
    .map(({ ballot }) => ballot);
}

/** The count of the vote that closed between two moments. There is none if the players now have a move to make. */
export function countBetween(before: PublicGame, now: PublicGame): Count | null {
  const steps = now.phase.serial - before.phase.serial;
  const closed = now.ending ? steps === 0 : steps === 1 && now.phase.name === "verdict";
  const cutShort = now.news.slice(before.news.length).some(({ fact }) => isFact(fact, "removed"));
  // Everybody saw a vote that was taken by pointing.
  if (before.pointing) return null;
  if (before.number !== now.number || before.ending || !closed || cutShort) return null;
  const ballots = interleaved(now.ballotsOf(before.phase));
  if (!ballots.length) return null;

  const waits = ballots.map((_, index) =>
    !index ? WAITS.first : ballots[index + 1] ? WAITS.next : WAITS.last,
  );
  const length = waits.reduce((sum, wait) => sum + wait, WAITS.after);
  const scale = Math.min(1, Math.min(LONGEST, (now.clock?.length ?? Infinity) * SHARE_OF_PAUSE) / length);
  let time = 0;
  const times = [...waits, WAITS.after].map((wait) => {
    time += wait * scale;
    return time;
  });
  return { ballots, times };
}
