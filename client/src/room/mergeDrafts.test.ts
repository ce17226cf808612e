import { expect, test } from "vitest";
import { reconcile } from "./mergeDrafts";

const json = (value: unknown) => (value === null ? "" : JSON.stringify(value));
const post = (text: string, reply: object | null = null) => ({ text, reply });
const [toAnn, toBo] = [
  { number: 1, name: "Ann" },
  { number: 2, name: "Bo" },
];

test.each([
  ["only the other device typed", post("a"), post("a"), post("ab"), post("ab")],
  ["only this device typed", post("a"), post("ab"), post("a"), post("ab")],
  ["the other device sent the post", post("a"), post("a"), null, null],
  ["it was sent there, and added to here", post("a"), post("ab"), null, post("ab")],
  ["it was sent here, and added to there", post("a"), null, post("ab"), post("ab")],
  ["each began a post", null, post("mine"), post("theirs"), post("theirs\n\nmine")],
  ["one got further than the other", null, post("abc"), post("ab"), post("abc")],
  ["each added a line", post("a"), post("a\nmine"), post("a\ntheirs"), post("a\ntheirs\n\nmine")],
  ["one typed, and one chose a reply", post("a"), post("ab"), post("a", toBo), post("ab", toBo)],
  ["each chose a reply", post("a"), post("a", toAnn), post("a", toBo), post("a", toAnn)],
  ["each quoted a post", null, { quotes: [toAnn] }, { quotes: [toBo] }, { quotes: [toBo, toAnn] }],
  ["each pencilled", { a: 1 }, { a: 0, b: 1 }, { a: 1, b: 2, c: 2 }, { a: 0, b: 1, c: 2 }],
  ["each wrote a plain text", null, "mine", "theirs", "theirs\n\nmine"],
])("%s", (_, base, mine, theirs, merged) => {
  expect(reconcile({ base: json(base), value: json(mine), revision: 1 }, 2, json(theirs))).toEqual({
    value: json(merged),
    base: json(theirs),
    revision: 2,
  });
});

test("this device's own save is not joined to what was typed since", () => {
  const local = { base: "", sent: '"teh"', value: '"the"', revision: 0 };
  expect(reconcile(local, 1, '"teh"').value).toBe('"the"');
  expect(reconcile(reconcile(local, 0, ""), 1, '"teh"').value).toBe('"the"');
});

test("a server that was restored from a backup takes nothing away", () => {
  expect(reconcile({ base: '"new"', value: '"new"', revision: 5 }, 3, '"old"').value).toBe('"new"');
});
