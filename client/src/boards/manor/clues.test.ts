import { expect, test, vi } from "vitest";
import { type Clue, clues } from "./clues";
import { TestGame } from "./testGame";

vi.mock("../../net/rulebook", () => ({
  rulebook: () => ({
    guide: {
      cards: [
        ...["rope", "dagger", "poison"].map((id) => ({ id, category: "weapon" })),
        { id: "hall", category: "room" },
      ],
      roles: [
        ...["doctor", "bomb"].map((id) => ({ id, team: "town", most: 1 })),
        { id: "recruiter", team: "wolves", most: 1 },
        { id: "vanilla", team: "town", most: null },
      ],
    },
  }),
}));

const struck = (all: Clue[]) => Object.fromEntries(all.map((clue) => [clue.id, clue.struck]));
const armed = () => new TestGame(["Ann", "Bo"], "Ann").mark("category", "Ann", "weapon");

test("a guest's card is of their category, and neither gathered nor somebody else's", () => {
  const { view } = armed().mark("not-cards", "Ann", ["rope"]).mark("holder", "dagger", "Bo");
  expect(struck(clues(view).cards)).toEqual({ rope: "gathered", dagger: "shown", poison: null });
});

test("a wolf, who has no category, may hold any card", () => {
  expect(clues(new TestGame(["Ann"], "Ann").view).cards).toHaveLength(4);
});

test("a guest whose card has been shown has only that one left", () => {
  const { view } = armed().mark("card", "Ann", "dagger").mark("holder", "dagger", "Ann");
  expect(struck(clues(view).cards)).toEqual({ rope: "shown", dagger: null, poison: "shown" });
});

test("a role is ruled out by a face-up card only if it is unique, and the card can't be the guest's own", () => {
  const game = armed().mark("face-up", "hall", "doctor").mark("face-up", "rope", "bomb");
  game.mark("face-up", "dagger", "vanilla").mark("holder", "dagger", "Bo");
  expect(struck(clues(game.view).roles)).toEqual({
    doctor: "shown",
    bomb: null,
    recruiter: "wolves",
    vanilla: null,
  });
  expect(struck(clues(game.mark("not-cards", "Ann", ["rope"]).view).roles).bomb).toBe("shown");
});
