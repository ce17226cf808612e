import { expect, test } from "vitest";
import { bestOffer, offersIn, suits } from "./evenings";

const game = (id, fewest, most, ...evenings) => ({ id, fewest, most, evenings });
const OFFERS = offersIn([
  game("short", 3, 10, { length: "minutes" }),
  game("wide", 3, 20, { length: "minutes" }),
  game("unplaced", 3, 30),
  game("long", 5, 24, { length: "hour", best_from: 7 }),
  game("odd", 9, 27, { length: "days", second_choice: true }),
  game("both", 4, 30, { length: "half-hour" }, { length: "days" }),
]);

test.each([
  [5, "minutes", "short minutes", true],
  [11, "minutes", "wide minutes", true],
  [25, "minutes", "both half-hour", false],
  [3, "half-hour", "short minutes", false],
  [8, "hour", "long hour", true],
  [5, "hour", "both half-hour", false],
  [30, "hour", "both half-hour", false],
  [9, "days", "both days", true],
])("%i players with %s are offered %s", (players, length, expected, exactly) => {
  const offer = bestOffer(OFFERS, { players, length });
  expect(`${offer.guide.id} ${offer.evening.length}`).toBe(expected);
  expect(suits(offer, { players, length })).toBe(exactly);
});

test("every way to play is listed, the shortest first", () => {
  expect(OFFERS.map(({ guide }) => guide.id)).toEqual([
    "short",
    "wide",
    "both",
    "long",
    "odd",
    "both",
    "unplaced",
  ]);
});
