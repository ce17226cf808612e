import { expect, test } from "vitest";
import type { Choice } from "../../wire";
import { choiceFor, misfit, withTap } from "./picks";

const PLAIN = { cover: false, text: 0, table: "who" };

const choice = (action: string, options: string[], count: number, aside = false): Choice =>
  // biome-ignore lint/suspicious/noThenProperty: the protocol's own field
  ({ ...PLAIN, action, options, min: count, max: count, aside, then: [] });

const UNPICK = choice("unpick", [], 0, true);
const TASKS = {
  robber: [choice("rob", ["bo", "cy"], 1), choice("pass", ["me"], 1), UNPICK],
  seer: [choice("look", ["bo", "cy"], 1), choice("look", ["one", "two"], 2), UNPICK],
};

test("a tap picks a card or lets it go, and only the last two stay", () => {
  expect(["bo", "cy", "bo"].reduce(withTap, [])).toEqual(["cy"]);
  expect(["bo", "cy", "me"].reduce(withTap, [])).toEqual(["cy", "me"]);
});

test("a pick makes the choice that it fits, and no pick makes none", () => {
  const made = [["bo"], ["me"], []].map((picks) => choiceFor(TASKS.robber, picks)?.action);
  expect(made).toEqual(["rob", "pass", undefined]);
});

test.each<[keyof typeof TASKS, string[], string[]]>([
  ["robber", ["bo", "cy"], ["too-many"]],
  ["robber", ["bo", "one"], ["barred", "one"]],
  ["robber", ["me", "bo"], ["mixed", "me", "bo"]],
  ["seer", ["one"], ["too-few"]],
  ["seer", ["me"], ["barred", "me"]],
  ["seer", ["bo", "one"], ["mixed", "bo", "one"]],
])("the %s is told why %j doesn't fit", (role, picks, why) => {
  expect(choiceFor(TASKS[role], picks)).toBeUndefined();
  expect(misfit(TASKS[role], picks)).toEqual(why);
});
