import { expect, test } from "vitest";
import vectors from "../../../tests/vectors/fold.json";
import { blankView, fold } from "./fold";

test.each(vectors.cases)("$name", ({ events, changes }) => {
  const view = events.reduce((before, event) => {
    const copy = structuredClone(before);
    const after = fold(before, event);
    expect(before, "the earlier view").toEqual(copy);
    return after;
  }, blankView(vectors.blank.seat));
  expect(view).toEqual({ ...vectors.blank, ...changes });
});

test("an unknown event changes nothing", () => {
  const view = blankView("s1");
  expect(fold(view, { type: "eclipsed" })).toBe(view);
});
