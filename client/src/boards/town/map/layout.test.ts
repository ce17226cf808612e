import { describe, expect, test } from "vitest";
import type { Point, Size } from "../../../parts/geometry";
import { layOutTown } from "./layout";

/** The map's frame on the smallest phone, a usual one, one on its side, a laptop and the table screen. */
const FRAMES = [
  { width: 304, height: 296 },
  { width: 374, height: 520 },
  { width: 316, height: 300 },
  { width: 820, height: 720 },
  { width: 1230, height: 940 },
];
const COUNTS = Array.from({ length: 20 }, (_, more) => 5 + more);

const overlap = (one: Point, other: Point, { width, height }: Size) =>
  Math.abs(one.x - other.x) < width - 0.5 && Math.abs(one.y - other.y) < height - 0.5;

describe.each(FRAMES)("in $width by $height", (frame) => {
  const towns = COUNTS.map((count) => ({ count, ...layOutTown(count, frame, null) }));

  test("every house is inside the frame, and clear of the others", () => {
    for (const { count, houses, plot } of towns) {
      expect(houses).toHaveLength(count);
      for (const [index, house] of houses.entries()) {
        expect(Math.abs(house.x - frame.width / 2) * 2 + plot.width).toBeLessThanOrEqual(frame.width);
        expect(Math.abs(house.y - frame.height / 2) * 2 + plot.height).toBeLessThanOrEqual(frame.height);
        expect(houses.slice(index + 1).filter((other) => overlap(house, other, plot))).toEqual([]);
      }
    }
  });

  test("every door and the square are big enough for a thumb", () => {
    for (const { count, plot, square } of towns) {
      const sides = [plot.width, plot.height, square.width, square.height];
      expect(Math.min(...sides), `${count} houses`).toBeGreaterThanOrEqual(44);
    }
  });
});

test("a hamlet's doors can be tapped in the lower frame that it gets", () => {
  for (const count of COUNTS.filter((count) => count <= 10)) {
    expect(layOutTown(count, { width: 304, height: 232 }, null).plot.width).toBeGreaterThanOrEqual(44);
  }
});

test("houses keep their streets while the map's height comes and goes", () => {
  const night = layOutTown(24, { width: 374, height: 520 }, null);
  const moved = [460, 480, 500, 540, 560].map((height) => layOutTown(24, { width: 374, height }, night));
  for (const day of moved) expect(day.houses.map(({ x }) => x)).toEqual(night.houses.map(({ x }) => x));
});
