import { expect, test } from "vitest";
import { isWorthOffering } from "./catchUp";
import { excerpt } from "./quotation";
import { ReadTracker } from "./readMarks";
import { compareTallies } from "./TallyChange";

const whole = (index: number) => ({ index, top: true, bottom: true });

test("a post is read once it has been seen from top to bottom, and not as it flies past", () => {
  const tracker = new ReadTracker();
  const look = (...sightings) => tracker.look(sightings).map(({ index }) => index);
  const [tail, head] = [
    { index: 4, top: false, bottom: true },
    { index: 6, top: true, bottom: false },
  ];
  expect(look(whole(1))).toEqual([]);
  expect(look(tail, whole(5), head)).toEqual([]);
  expect(look(tail, whole(5), head)).toEqual([5]);
  look({ ...tail, index: 6 });
  expect(look({ ...tail, index: 6 })).toEqual([6]);
});

test("an excerpt has the poster's own words, and gives no spoiler away", () => {
  const html = '<blockquote>Hm</blockquote><p>It is</p><details class="spoiler"><p>Bo</p></details>';
  expect(excerpt(html)).toBe("It is …");
});

test("somebody who has lost all their votes still shows in the tally's changes", () => {
  expect(compareTallies({ votes: [["s1", "s3"]] }, { votes: [["s1", "s2"]] })).toEqual([
    { option: "s3", voters: ["s1"], votes: 1, was: 0 },
    { option: "s2", voters: [], votes: 0, was: 1 },
  ]);
});

test.each([
  [{ posts: 9, news: [{ kind: "dawn", day: 1 }], mentions: [{ new: false, read: false }] }, false],
  [{ posts: 10 }, true],
  [{ news: [{ kind: "death", day: 1 }] }, true],
  [{ news: [{ kind: "dawn", day: 2 }] }, true],
  [{ mentions: [{ new: true, read: false }] }, true],
])("whether to offer %j", (missed, offered) => {
  expect(isWorthOffering({ since: { day: 1 }, posts: 0, news: [], mentions: [], ...missed })).toBe(offered);
});
