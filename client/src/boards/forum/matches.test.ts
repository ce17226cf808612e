import { expect, test } from "vitest";
import { markMatches, matchesIn, mentionsIn } from "./matches";

test.each([
  ["Bo is being shifty, Bob.", "shift bo", ["Bo", "shifty"]],
  ["Émile wohnt in der Straße", "EMILE strasse", ["Émile", "Straße"]],
  ["人狼だ", "狼", ["狼"]],
  ["a.b (c)", ".* (", []],
])("in %s, %s is found", (text, search, found) => {
  expect(matchesIn(text, search).map((match) => text.slice(...match))).toEqual(found);
});

test("a mention is found whole or shortened", () => {
  const text = "@emile zola, @mari, @Cy and @";
  const found = mentionsIn(text, ["Émile Zola", "Marigold"]).map((match) => text.slice(...match));
  expect(found).toEqual(["@emile zola", "@mari"]);
});

test("marking leaves text as text", () => {
  const root = document.createElement("p");
  root.textContent = "<img src=x> img";
  markMatches(root, (text) => matchesIn(text, "<img"), "found");
  expect(root.innerHTML).toBe('&lt;<mark class="found">img</mark> src=x&gt; <mark class="found">img</mark>');
});
