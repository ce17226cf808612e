import { expect, test } from "vitest";
import type { Told } from "../../wire";
import { announcements } from "./announcements";
import { TestGame } from "./testGame";

const lines = (told: Told[]) => told.map(({ fact }) => fact.join(" "));
const dayOne = () => new TestGame(["Ann", "Bo", "Cy"]).open("day", 1);

test("the Bomb's victim comes after the Bomb, with the reason, wherever they sit", () => {
  const game = dayOne().tell(null, "tie-drawn", "Ann", "Bo").tell(null, "voted-out", "Bo", "Ann");
  expect(lines(announcements(game.die("Ann").die("Bo", "bomb").view, 1).twilight)).toEqual([
    "tie-drawn Ann Bo",
    "voted-out Bo Ann",
    "died Bo bomb",
    "died-by-bomb Ann Bo",
    "died Ann vanilla",
  ]);
});

test("a removal before the vote and a death in the night are no blast", () => {
  const game = dayOne().die("Cy").tell(null, "voted-out", "Bo", "Ann").die("Bo", "bomb").open("night", 1);
  const { since, twilight, night } = announcements(game.die("Ann").view, 1);
  expect([since, twilight, night].map(lines)).toEqual([
    ["died Cy vanilla"],
    ["voted-out Bo Ann", "died Bo bomb"],
    ["died Ann vanilla"],
  ]);
  game.open("day", 2);
  expect(announcements(game.view, 1).night).toEqual([]);
  expect(lines(announcements(game.view, 2).dawn)).toEqual(["died Ann vanilla"]);
});
