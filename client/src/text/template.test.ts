import { expect, test, vi } from "vitest";
import { Catalogue } from "./template";

const ENTRIES = {
  "list.comma": ", ",
  "list.and": " and ",
  "places.centre-1": "Centre 1",
  "roles.seer.name": "Seer",
  saw: "{0:who} saw the {1:roles}.",
  "pack.zero": "{0:who} is alone.",
  "pack.one": "{0:who} has {1:who*}.",
  "pack.other": "{0:who} hunts with {1:who*}.",
  "posts.one": "One post by {name}",
  "posts.other": "{count} posts by {name}",
};
const NAMES = { s1: "Ann", s2: "Bo", s3: "Cy", s4: "Di", s5: "{1:roles} <b>" };

const fill = (key, values, locale = "en") => new Catalogue(ENTRIES, NAMES, locale).fill(key, values);
const text = (...given) =>
  fill(...given)
    .map((piece) => piece.text)
    .join("");

test.each([
  ["saw", ["s1", "seer"], "Ann saw the Seer."],
  ["saw", ["centre-1", "seer"], "Centre 1 saw the Seer."],
  ["saw", ["s1", ""], "Ann saw the ___."],
  ["pack", ["s1"], "Ann is alone."],
  ["pack", ["s1", "s2"], "Ann has Bo."],
  ["pack", ["s1", "s2", "s3", "s4"], "Ann hunts with Bo, Cy and Di."],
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
