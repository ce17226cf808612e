import { expect, test } from "vitest";
import { logPages } from "./log";
import { TestGame } from "./testGame";

const dealt = () =>
  new TestGame(["Ann", "Bo"], "Ann").tell("Ann", "category", "room").open("day", 1).tell(null, "no-votes");
const remarks = ({ view }: TestGame) =>
  logPages(view).map(({ chapter, remark }) => [...chapter, remark].join(" ").trim());

test("silence is remarked on only once dawn has come", () => {
  const game = dealt().open("night", 1).tell("Ann", "order", "target", "Bo").open("resolution", 1);
  expect(remarks(game)).toEqual(["chapter-night 1", "chapter-deal 0"]);
  expect(remarks(game.open("day", 2))).toEqual(["chapter-night 1 silence", "chapter-deal 0"]);
});

test("a result shares a page with its order", () => {
  const game = dealt().open("night", 1).tell("Ann", "order", "gather").open("resolution", 1);
  const [page] = logPages(game.tell("Ann", "not-card", "hall").open("day", 2).view);
  expect(page).toEqual({
    turn: 2,
    chapter: ["chapter-night", "1"],
    facts: [
      ["order", "gather"],
      ["not-card", "hall"],
    ],
    remark: null,
  });
});

test("a night with no order has a page that says so, for as long as the player lives", () => {
  const game = dealt().open("night", 1).tell("Ann", "fruit").open("day", 2).open("night", 2).open("day", 3);
  game.die("Ann").open("night", 3).open("day", 4);
  expect(remarks(game)).toEqual(["chapter-night 2 no-order", "chapter-night 1 no-order", "chapter-deal 0"]);
});

test("in a game that opens at night, Night 1 is over on Day 1", () => {
  const game = new TestGame(["Ann", "Bo"], "Ann").open("night", 1).tell("Ann", "order", "heal", "Bo");
  expect(remarks(game)).toEqual(["chapter-night 1"]);
  expect(remarks(game.open("day", 1))).toEqual(["chapter-night 1 silence"]);
});

test("a player who was given an order by the moderator is not said to have stayed at home", () => {
  const game = dealt().open("night", 1).open("resolution", 1).tell("Ann", "order-changed").open("day", 2);
  expect(remarks(game)).toEqual(["chapter-night 1", "chapter-deal 0"]);
});
