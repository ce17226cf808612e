import { expect, test } from "vitest";
import { blankView, fold } from "./fold";

const PHASE = { ...blankView(null).phase, serial: 2, name: "vote" };
const CLOCK = { length: 30_000, deadline: 1_030_000, left: null, earliest: null };
const PLAYERS = [
  { seat: "s1", name: "Ann" },
  { seat: "s2", name: "Bo" },
];
const ASKED = [
  { type: "began", rules: "quick-night", players: PLAYERS, options: {}, moderated: false, wording: {} },
  { type: "timed", clock: CLOCK },
  { type: "asked", seat: "s1", prompt: { id: 1, task: ["vote"], choices: [], changeable: true } },
  { type: "answered", seat: "s1", answer: { action: "vote", targets: ["s2"], text: "" } },
];

const after = (...events) => [...ASKED, ...events].reduce(fold, blankView("s1"));
const marked = (place, value) => ({ type: "marked", mark: "votes", place, value });

test("a view keeps its seat, and takes the game's beginning, prompts and answers", () => {
  const view = after();
  expect(view).toMatchObject({ seat: "s1", rules: "quick-night", players: PLAYERS, clock: CLOCK });
  expect([view.prompts.s1.id, view.answers.s1.targets]).toEqual([1, ["s2"]]);
  expect(view).not.toHaveProperty("type");
});

test("only null removes a mark, a prompt or an answer", () => {
  expect(after(marked("s1", 2), marked("s2", 0), marked("s1", null)).marks.votes).toEqual({ s2: 0 });
  expect(after({ type: "asked", seat: "s1", prompt: null }).prompts).toEqual({});
  expect(after({ type: "answered", seat: "s1", answer: null }).answers).toEqual({});
});

test("a new phase drops the prompts and answers, and keeps the marks", () => {
  const view = after(marked("s1", 2), { type: "opened", phase: PHASE, clock: null });
  expect([view.phase, view.clock, view.prompts, view.answers]).toEqual([PHASE, null, {}, {}]);
  expect(view.marks.votes).toEqual({ s1: 2 });
});

test("the ending stops the clock and asks nothing more", () => {
  const view = after({ type: "ended", ending: { headline: ["won"] } });
  expect([view.ending.headline, view.clock, view.prompts, view.answers]).toEqual([["won"], null, {}, {}]);
});

test("a substitute keeps the seat's place at the table", () => {
  const { players } = after({ type: "renamed", player: { seat: "s1", name: "Cy" } });
  expect(players.map(({ name }) => name)).toEqual(["Cy", "Bo"]);
});

test("facts and scenes are kept in order", () => {
  const told = (kind) => ({ type: "told", seat: null, fact: [kind], phase: "vote", day: 1, at: 0 });
  const view = after(told("first"), { type: "noted", scene: { fact: ["scene"] } }, told("second"));
  expect(view.journal.map(({ fact }) => fact[0])).toEqual(["first", "second"]);
  expect(view.story).toEqual([{ fact: ["scene"] }]);
});

test("an event leaves the earlier view as it was", () => {
  const before = after(marked("s1", 2));
  const copy = structuredClone(before);
  for (const event of [marked("s1", 3), ...ASKED, { type: "opened", phase: PHASE, clock: null }])
    fold(before, event);
  expect(before).toEqual(copy);
});
