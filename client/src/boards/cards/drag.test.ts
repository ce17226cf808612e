import { expect, test } from "vitest";
import { landed, moved } from "./drag";

const TRACK = { top: 400, bottom: 460 };

function after(way: [number, number][], track?: typeof TRACK) {
  return way.reduce((drag, [x, y]) => moved(drag, { x, y }, track), landed({ x: 100, y: 430 })).doing;
}

test("a finger that trembles is tapping", () => {
  expect(
    after(
      [
        [104, 426],
        [97, 433],
      ],
      TRACK,
    ),
  ).toBe("tap");
});

test("a finger that stays on a tray that scrolls slides it, even back to where it began", () => {
  expect(
    after(
      [
        [40, 435],
        [100, 430],
      ],
      TRACK,
    ),
  ).toBe("slide");
});

test("a drag that is more sideways than up carries the token as soon as it leaves the tray", () => {
  expect(
    after(
      [
        [180, 420],
        [290, 390],
      ],
      TRACK,
    ),
  ).toBe("carry");
});

test("a carried token stays carried over the tray", () => {
  expect(
    after(
      [
        [100, 300],
        [150, 430],
      ],
      TRACK,
    ),
  ).toBe("carry");
});

test.each([
  [20, 0],
  [-20, 0],
  [0, 20],
  [0, -20],
])("where nothing scrolls, a move of %i, %i carries", (x, y) => {
  expect(after([[100 + x, 430 + y]])).toBe("carry");
});
