import { expect, test } from "vitest";
import type { View } from "../../wire";
import { ballotOf, namesAtVote, votesOn } from "./ballots";

/** Each line of either list begins with its day and its phase. */
function view(now: string, history: string[], announced: string[], marks = {}) {
  const [day, name] = now.split(" ");
  return {
    phase: { day: Number(day), name },
    players: ["s1", "s2", "s3", "s4", "s5", "s6"].map((seat) => ({ seat })),
    marks: { history: { ...history.map((line) => line.split(" ")) }, ...marks },
    handovers: [],
    journal: announced
      .map((line) => line.split(" "))
      .map(([day, phase, ...fact]) => ({ seat: null, day: Number(day), phase, fact })),
  } as unknown as View;
}

const TRIAL = view(
  "2 discussion",
  [
    "1 accusation s1 s3",
    "1 accusation s1 s2",
    "1 accusation s3 pass",
    "1 accusation s4 s1",
    "1 accusation s4 ",
    "1 execution s1 s2",
    "1 execution s4 s2",
  ],
  [
    "1 resolution died s6 seer",
    "1 discussion play slander s2",
    "1 accusation accused s2",
    "1 execution executed s2",
    "1 execution died s2 werewolf",
    "2 resolution died s5 doctor",
  ],
);

test("a past accusation has each voter's last choice, the rumour, and those who lived and kept quiet", () => {
  expect(ballotOf(TRIAL, 1, "accusation")).toEqual({
    hidden: false,
    against: [{ seat: "s2", voters: ["s1"], rumours: 1, votes: 2 }],
    abstained: ["s3"],
    silent: ["s2", "s4", "s5"],
  });
});

test("a past execution counts no rumour, and expects no vote from the accused", () => {
  expect(ballotOf(TRIAL, 1, "execution")).toMatchObject({
    against: [{ seat: "s2", voters: ["s1", "s4"], rumours: 0 }],
    silent: ["s3", "s5"],
  });
  expect([votesOn(TRIAL, 1), votesOn(TRIAL, 2)]).toEqual([["accusation", "execution"], []]);
});

test("a howl hides that day's execution vote, and no other", () => {
  const game = view("2 execution", [], ["1 execution play howl"]);
  const hidden = (day, vote) => ballotOf(game, day, vote).hidden;
  expect([hidden(1, "execution"), hidden(1, "accusation"), hidden(2, "execution")]).toEqual([
    true,
    false,
    false,
  ]);
});

test("an open vote doesn't wait for somebody who has left", () => {
  const game = view("1 accusation", ["1 accusation s1 pass"], [], { vacant: { s2: true } });
  expect(ballotOf(game, 1, "accusation").silent).toEqual(["s3", "s4", "s5", "s6"]);
});

test("a vote that closed before a substitution keeps the leaver's name", () => {
  const handover = { seat: "s1", leaver: "Ann", substitute: "Zoe", day: 1, told: 3, votes: 5 };
  const game = {
    ...TRIAL,
    handovers: [handover, { ...handover, leaver: "Zoe", substitute: "Yan", told: 5 }],
  };
  expect(namesAtVote(game, 1, "accusation")).toEqual({ s1: "Ann" });
  expect(namesAtVote(game, 1, "execution")).toEqual({ s1: "Zoe" });
  expect(namesAtVote(game, 2, "accusation")).toEqual({});
});
