/** Sorts a day's announcements by the part of the day, for the table screen. */
import { isFact } from "../../net/facts";
import { announcementsIn } from "../../room/claims/journal";
import type { Fact } from "../../text/words";
import type { View } from "../../wire";
import { turnsOf } from "./turns";

export const closesTheVote = (fact: Fact) =>
  isFact(
    fact,
    "many-nights/voted-out",
    "voted-no-one",
    "no-votes",
    "tie-drawn",
    "tie-stands",
    "tie-runoff",
    "short-of-majority",
  );

export function announcements(game: View, day: number) {
  const { turnOf, turnOfDay, now } = turnsOf(game);
  const turn = turnOfDay(day);
  const between = (first: number, last = first) =>
    announcementsIn(game).filter((told) => first <= turnOf(told) && turnOf(told) <= last);
  const daytime = between(turn);
  const closing = daytime.findIndex(({ fact }) => closesTheVote(fact));
  const split = closing < 0 ? daytime.length : closing;
  return {
    // The first thread also opens with what was announced at the deal.
    dawn: between(day === 1 ? 0 : turn - 1, turn - 1),
    since: daytime.slice(0, split),
    twilight: daytime.slice(split),
    // What is announced in the night moves to the top of the next thread, once there is one.
    night: now <= turn + 1 ? between(turn + 1) : [],
  };
}
