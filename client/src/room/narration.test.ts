import { expect, test } from "vitest";
import { narration, progressIn } from "./narration";

const view = (serial, sky, ...journal) => ({
  phase: { serial, sky, cue: [`cue ${serial}`] },
  journal: journal.map((told) => (typeof told === "string" ? { seat: null, fact: [told] } : told)),
  ending: null,
});

function spoken(before, now, game = 1) {
  const { interrupts, lines } = narration(now, game, before && progressIn(before, 1));
  return [...(interrupts ? ["(stop)"] : []), ...lines.map(({ fact }) => fact[0])];
}

test("claims and secrets are never read out", () => {
  const now = view(3, "day", "say-role.1", "ask-role.2", { seat: "s1", fact: ["card"] }, "play");
  expect(spoken(view(3, "day"), now)).toEqual(["play"]);
});

test("a new phase cuts off whatever is still waiting to be said", () => {
  expect(spoken(view(3, "day", "hint"), view(4, "day", "hint"))).toEqual(["(stop)", "cue 4"]);
});

test("dawn comes before its news, and nightfall after the day's", () => {
  expect(spoken(view(2, "night"), view(3, "day", "died"))).toEqual(["(stop)", "cue 3", "died"]);
  expect(spoken(view(6, "day"), view(7, "night", "executed"))).toEqual(["(stop)", "executed", "cue 7"]);
});

test("a narrator who joins late says only where the game is", () => {
  expect(spoken(null, view(5, "day", "died"))).toEqual(["(stop)", "cue 5"]);
});

test("a new game is announced even if it is at the same phase as the last", () => {
  expect(spoken(view(1, "dusk"), view(1, "dusk"), 2)).toEqual(["(stop)", "cue 1"]);
});
