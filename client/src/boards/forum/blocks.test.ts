import { expect, test } from "vitest";
import type { Entry, Post } from "../../wire";
import { blocksOf } from "./blocks";

const entry = (kind: Entry["kind"], more: Partial<Entry> = {}) =>
  ({ kind, at: 0, fact: null, post: null, typed_in: null, ...more }) as Entry;
const post = (number: number, hidden = false) => entry("post", { post: { number, hidden } as Post });
const shape = (...entries: Entry[]) =>
  blocksOf(entries).map(({ entries }) => entries.map(({ kind }) => kind).join(" "));

test("a typed vote goes with its post, and other votes and claims make one run", () => {
  const typed = entry("vote", { typed_in: 1 });
  expect(shape(post(1), typed, entry("vote"), entry("claim"), post(2), entry("vote"))).toEqual([
    "post vote",
    "vote claim",
    "post",
    "vote",
  ]);
  expect(shape(post(1, true), typed)).toEqual(["post", "vote"]);
});

test("what is announced together is one block, and twilight begins its own", () => {
  const told = (...fact: string[]) => entry("news", { fact });
  const twilight = [told("tie-drawn"), told("voted-out", "s1"), entry("death"), entry("dusk")];
  expect(shape(entry("death"), entry("dawn"), ...twilight, entry("death", { at: 1 }), entry("hint"))).toEqual(
    ["death dawn", "news news death dusk", "death", "hint"],
  );
});
