import { expect, test } from "vitest";
import { readFact, readFacts } from "./facts";
import { mark, marks } from "./marks";

test("a mark reads as its default wherever the viewer has not been sent it", () => {
  const game = { marks: { uses: { s1: 2 }, deck: { table: ["owl"] } } };
  expect([mark(game, "uses", "s1"), mark(game, "uses", "s2"), mark(game, "uses", null)]).toEqual([2, 0, 0]);
  expect([mark(game, "deck"), mark(game, "accused"), marks(game, "dead")]).toEqual([["owl"], [], {}]);
});

test("a fact is read by its fields' names and types", () => {
  expect(readFact(["vote-tied", "2", "s1", "s3"], "vote-tied")).toEqual({ votes: 2, players: ["s1", "s3"] });
  expect(readFact(["card", "s1", "owl"], "one-night/card")).toEqual({ place: "s1", card: "owl" });
  const facts = [
    ["died", "s1"],
    ["executed", "s2"],
    ["died", "s2", "owl"],
  ];
  expect(readFacts(facts, "died")).toEqual([{ player: "s1" }, { player: "s2", role: "owl" }]);
});
