import { expect, test } from "vitest";
import { nameRoom, seating } from "./seating";

const STAGES = [
  ["a small phone", 307, 264, 16],
  ["a phone", 377, 520, 16],
  ["a phone on its side", 480, 300, 16],
  ["a laptop", 830, 700, 16],
  ["the table screen", 1230, 880, 25],
];

test.each(STAGES)(
  "on %s, every seat has a place of its own that a finger can hit",
  (_, width, height, rem) => {
    for (const count of [4, 7, 11, 16, 23, 30]) {
      const seats = seating(count, { width, height }, rem);
      const { spots, cell } = seats;
      expect(spots).toHaveLength(count);
      expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(44);
      for (const spot of spots) {
        expect(Math.abs(spot.x - width / 2) + cell.width / 2).toBeLessThan(width / 2 + 0.5);
        expect(Math.abs(spot.y - height / 2) + cell.height / 2).toBeLessThan(height / 2 + 0.5);
        expect(nameRoom(seats, spot, { width, height })).toBeGreaterThan(cell.width - 0.5);
      }
    }
  },
);

test.each([
  [10, 307, 264, 16],
  [16, 377, 520, 16],
  [30, 1230, 880, 25],
])("%i sit in a ring on a stage of %i by %i", (count, width, height, rem) => {
  expect(seating(count, { width, height }, rem).middle.width).toBeGreaterThan(5 * rem);
});
