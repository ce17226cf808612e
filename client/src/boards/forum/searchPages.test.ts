import { expect, test } from "vitest";
import type { ReadPage } from "../../net/timeline";
import type { Entry } from "../../wire";
import { findMore, NOTHING_YET } from "./searchPages";

const entries = (channel: string, length: number) =>
  Array.from({ length }, (_, at) => ({ channel, index: at + 1 }) as Entry);

function search(all: Entry[]) {
  const read: ReadPage = async ({ before, count = 30 }) => {
    const end = before
      ? all.findIndex(({ channel, index }) => channel === before.channel && index === before.index)
      : all.length;
    return { entries: all.slice(Math.max(0, end - count), end), earlier: end > count, later: false };
  };
  return findMore(read, { words: "kill", author: null }, ["day-1", "day-2"], NOTHING_YET, 21);
}

test("private matches change nothing that a public search shows", async () => {
  const [first, second] = [entries("day-1", 2), entries("day-2", 1)];
  const expected = { entries: [...first, ...second].reverse(), more: false };
  expect(await search([...first, ...second])).toMatchObject(expected);
  expect(await search([...entries("notes", 40), ...first, ...entries("den", 70), ...second])).toMatchObject(
    expected,
  );
});
