import { expect, test, vi } from "vitest";
import vectors from "../../../tests/vectors/templates.json";
import { Catalogue } from "./template";

const ENTRIES = {
  "roles.seer.name": "Seer",
  saw: "{0:who} saw the {1:roles}.",
  "posts.one": "One post by {name}",
  "posts.other": "{count} posts by {name}",
};
const NAMES = { s1: "Ann", s5: "{1:roles} <b>" };

const fill = (key, values, locale = "en") => new Catalogue(ENTRIES, NAMES, locale).fill(key, values);
const text = (...given) =>
  fill(...given)
    .map((piece) => piece.text)
    .join("");

test.each(vectors.cases)("$name", ({ language, key, values, text }) => {
  const segments = new Catalogue(vectors.entries, vectors.names, language).fill(key, values);
  expect(segments.map((segment) => segment.text).join("")).toBe(text);
});

// Only the client fills blanks and named fields.
test.each([
  ["saw", ["s1", ""], "Ann saw the ___."],
  ["posts", { name: "Ann", count: 1 }, "One post by Ann"],
  ["posts", { name: "Ann", count: 0 }, "0 posts by Ann"],
])("%s with %j", (key, values, sentence) => {
  expect(text(key, values)).toBe(sentence);
});

test("numbers are written as the reader's language writes them", () => {
  expect(text("posts", { name: "Ann", count: 12_000 }, "de")).toBe("12.000 posts by Ann");
});

test("what a user typed is never read as a template, and is kept apart from the words", () => {
  expect(fill("saw", ["s5", "seer"])).toContainEqual({ text: NAMES.s5, kind: "name" });
  expect(fill("posts", { name: "{count}", count: 2 })).toContainEqual({ text: "{count}", kind: "value" });
});

test("a missing entry reads as its key, and is reported", () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(text("nothing", [])).toBe("nothing");
  expect(report).toHaveBeenCalledOnce();
});
