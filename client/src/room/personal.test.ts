import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Threads } from "../net/threads";
import { PersonalSync } from "./personal";

let rooms = 0;
let sent: Record<string, unknown>[];
let stored: { revision: number; value: string };
let refusal: string | null;
let threads: Threads;
let personal: PersonalSync;

async function send(message, onRefusal) {
  await Promise.resolve();
  sent.push(message);
  if (refusal) return onRefusal([refusal]) ?? null;
  if (message.type === "save-draft" && message.revision === stored.revision)
    stored = { revision: stored.revision + 1, value: message.value };
  personal.receive({ id: "q", game: 1, read: {}, bookmarks: null, drafts: { post: stored } });
  return {};
}

beforeEach(async () => {
  vi.useFakeTimers();
  [sent, stored, refusal] = [[], { revision: 0, value: "" }, null];
  threads = new Threads({});
  threads.restart({ "day-1": { length: 53, read: 0 } }, false);
  const latest = signal({ room: { id: `room ${rooms++}`, games: 1 }, you: "m1", game: { seat: "s1" } });
  personal = new PersonalSync({ send, latest }, threads);
  await personal.follow();
  sent = [];
});
afterEach(() => vi.useRealTimers());

test("a run of keystrokes is saved once", async () => {
  for (const text of ["a", "ab", "abc"]) personal.setDraft("post", JSON.stringify(text));
  await vi.runAllTimersAsync();
  expect(sent).toMatchObject([{ type: "save-draft", value: '"abc"' }]);
});

test("what another device saved first is joined, and saved", async () => {
  stored = { revision: 1, value: '"theirs"' };
  personal.setDraft("post", '"mine"');
  await vi.runAllTimersAsync();
  expect([personal.draft("post"), stored.value]).toEqual(Array(2).fill('"theirs\\n\\nmine"'));
});

test("a save that came too fast is tried again, and one that can't fit is not", async () => {
  refusal = "too-fast";
  personal.setDraft("post", '"a"');
  await vi.advanceTimersToNextTimerAsync();
  refusal = "drafts-full";
  await vi.runAllTimersAsync();
  personal.flush();
  await vi.runAllTimersAsync();
  expect(sent).toHaveLength(2);
  expect(personal.draft("post")).toBe('"a"');
});

test("a reply to the second of 53 posts leaves the rest unread", async () => {
  personal.markPosts("day-1", [[1, 2]]);
  const reply = { member: "m1", channel: "day-1", number: 54, mentions: [] };
  personal.receivePosts([reply]);
  threads.receive([reply], []);
  await vi.runAllTimersAsync();
  expect([threads.unread("day-1"), threads.resumeAt("day-1")]).toEqual([51, 3]);
  expect(sent.map(({ spans }) => spans.join(" "))).toEqual(["1,2 54,54"]);
});

test("reading goes on after a post that was scrolled past, which is left for last", () => {
  personal.markPosts("day-1", [
    [1, 9],
    [11, 30],
  ]);
  expect(threads.resumeAt("day-1")).toBe(31);
  personal.markPosts("day-1", [[31, 53]]);
  expect(threads.resumeAt("day-1")).toBe(10);
  personal.markPosts("day-1", [[10, 10]]);
  expect(threads.resumeAt("day-1")).toBeNull();
});
