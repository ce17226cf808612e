import { expect, test } from "vitest";
import { ownDecks, rememberDeck, unfinishedDecks } from "./decks";

const leave = (deck, problems = []) =>
  rememberDeck({ rules: "town", deck_fit: { plan: { deck, problems } } });
const villagers = (count) => Array(count).fill("villager");

test("unplayable drafts share one place, and push no good deck out", () => {
  for (let size = 6; size <= 12; size++) leave(villagers(size));
  const kept = ownDecks.value;
  expect(kept.map(({ deck }) => deck.length)).toEqual([12, 11, 10, 9, 8, 7]);
  for (let size = 1; size <= 3; size++) leave(villagers(size), [["add-cards"]]);
  leave([], [["add-cards"]]);
  expect(ownDecks.value).toEqual(kept);
  expect(unfinishedDecks.value).toEqual({ town: villagers(3) });
});
