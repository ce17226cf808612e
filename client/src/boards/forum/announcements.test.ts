import { expect, test } from "vitest";
import { announcements } from "./announcements";
import { TestGame } from "./testGame";

/** A day's announcements at dawn, during the day, at twilight and in the night. */
const parts = ({ view }: TestGame, day: number) =>
  Object.values(announcements(view, day)).map((told) => told.map(({ fact }) => fact.slice(0, 2).join(" ")));
const dealt = () => new TestGame(["Ann", "Bo", "Cy"]).tell(null, "head-count", "1");

test("a death in the night ends the day's thread until the next one opens with it", () => {
  const game = dealt().open("day", 1).die("Cy").tell(null, "voted-out", "Bo", "Ann").die("Bo");
  game.open("night", 1).die("Ann");
  expect(parts(game, 1)).toEqual([["head-count 1"], ["died Cy"], ["voted-out Bo", "died Bo"], ["died Ann"]]);
  game.open("day", 2);
  expect(parts(game, 1).at(-1)).toEqual([]);
  expect(parts(game, 2)).toEqual([["died Ann"], [], [], []]);
});

test("a game that opens at night begins its first thread with that night", () => {
  const game = dealt().open("night", 1).die("Cy").open("day", 1).tell(null, "no-votes");
  game.open("night", 2).die("Ann");
  expect(parts(game, 1)).toEqual([["head-count 1", "died Cy"], [], ["no-votes"], ["died Ann"]]);
  expect(parts(game.open("day", 2), 2)).toEqual([["died Ann"], [], [], []]);
});
