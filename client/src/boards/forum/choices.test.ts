import { expect, test } from "vitest";
import type { Choice } from "../../wire";
import { acceptedOrder, mergeChoices, sortChoices } from "./choices";
import { TestGame } from "./testGame";

const NO_TARGET = {
  options: [],
  min: 0,
  max: 0,
  // biome-ignore lint/suspicious/noThenProperty: the protocol names this field
  then: [],
  cover: false,
  aside: false,
  text: 0,
  table: "who",
};
const ONE = { options: ["Bo"], min: 1, max: 1 };

/** The actions that each part of the board offers. Every choice is a `move` unless it says otherwise. */
function sorted(phase: "day" | "night", offered: Record<string, Partial<Choice>>, seat = "Ann") {
  const choices = Object.entries(offered).map(
    ([action, it]): Choice => ({ ...NO_TARGET, kind: "move", action, ...it }),
  );
  const { view } = new TestGame(["Ann", "Bo"], seat).open(phase, 1);
  const parts = sortChoices({ ...view, prompts: { [seat]: { id: 1, task: [], choices, changeable: true } } });
  const actions = Object.entries(parts).map(([part, its]) => [
    part,
    [its ?? []]
      .flat()
      .map((it) => it.action)
      .join(),
  ]);
  return Object.fromEntries(actions.filter(([, listed]) => listed));
}

test("a vote that the first release stored, with no kinds, is still a vote", () => {
  const offered = { vote: ONE, unvote: {}, "say-suspect": { ...ONE, aside: true } };
  expect(sorted("day", offered)).toEqual({ vote: "vote", unvote: "unvote" });
});

test("by day, a vote goes by its kind, a play is kept secret, and anything else gets the general picker", () => {
  const [elect, slander]: [Partial<Choice>, Partial<Choice>] = [
    { ...ONE, kind: "vote" },
    { ...ONE, kind: "play" },
  ];
  expect(sorted("day", { elect, slander, appoint: ONE })).toEqual({
    vote: "elect",
    plays: "slander",
    others: "appoint",
  });
});

test("the night's form takes only choices of players", () => {
  const offered = {
    link: { ...ONE, min: 2, max: 2 },
    pass: {},
    guess: { ...ONE, table: "roles" },
    write: { text: 9 },
  };
  expect(sorted("night", offered)).toEqual({ orders: "link,pass", others: "guess,write" });
});

test("a moderator's tools are left to the desk", () => {
  expect(sorted("day", { hint: { text: 9, aside: true } }, "moderator")).toEqual({});
});

test("a pair that may have last night's target only second is put in that order", () => {
  const pair: Choice = { ...NO_TARGET, kind: "move", action: "link", options: ["Bo", "Cy"], min: 2, max: 2 };
  // biome-ignore lint/suspicious/noThenProperty: the protocol names this field
  const choices = [pair, { ...pair, min: 1, max: 1, then: ["Di"] }];
  expect(mergeChoices(choices)).toMatchObject({ options: ["Bo", "Cy", "Di"], min: 2, max: 2 });
  expect(acceptedOrder(choices, ["Di", "Bo"])).toEqual(["Bo", "Di"]);
  expect(acceptedOrder(choices, ["Cy", "Bo"])).toEqual(["Cy", "Bo"]);
  expect(acceptedOrder(choices, ["Di"])).toBeUndefined();
});
