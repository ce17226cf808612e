import { expect, test } from "vitest";
import { withBombDeath } from "./Announcements";

const explained = (...lines: string[]) =>
  withBombDeath(lines.map((line) => line.split(" "))).map((fact) => fact.join(" "));

test("the Bomb's victim comes after the Bomb, with the reason, wherever they sit", () => {
  expect(explained("tie-drawn Ann Bo", "voted-out Bo Ann", "died Ann vanilla", "died Bo bomb")).toEqual([
    "tie-drawn Ann Bo",
    "voted-out Bo Ann",
    "died Bo bomb",
    "died-by-bomb Ann Bo",
    "died Ann vanilla",
  ]);
});

test("two deaths with no vote are no blast", () => {
  expect(explained("died Ann vanilla", "died Bo bomb")).toEqual(["died Ann vanilla", "died Bo bomb"]);
});
