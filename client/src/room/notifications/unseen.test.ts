import { expect, test } from "vitest";
import { blankView } from "../../net/fold";
import { Threads } from "../../net/threads";
import type { Post, View } from "../../wire";
import { progressOf, reminderTime, unseen } from "./unseen";

const HOUR = 3_600_000;

function game(sky: "day" | "night", marks: View["marks"] = {}, more: Partial<View> = {}): View {
  const blank = blankView("s1");
  return {
    ...blank,
    players: [{ seat: "s1", name: "Ann" }],
    phase: { ...blank.phase, serial: sky === "day" ? 1 : 2, sky },
    clock: { length: 16 * HOUR, deadline: 16 * HOUR, left: null, earliest: null },
    marks: { "public-channels": { table: ["day-1"] }, ...marks },
    ...more,
  };
}

/** The news in these posts, which come after the player has looked at their own first post. */
function newsIn(before: View, after: View, ...posts: Partial<Post>[]) {
  const threads = new Threads({ read: async () => null, markRead: () => {} });
  const post = (it: Partial<Post>) => ({ channel: "day-1", seat: "s2", mentions: [], ...it }) as Post;
  threads.receive([post({ number: 1, seat: "s1" })], []);
  const seen = progressOf(1, before, threads, true);
  threads.receive(posts.map(post), []);
  return unseen(seen, progressOf(1, after, threads, true), after, threads);
}

const prod = { channel: "line-s1", number: 1, notice: ["prodded", "Mod"] };

test("public mentions and replies count, and so do a prod by day and a new phase", () => {
  const reply = { number: 4, reply: { channel: "day-1", number: 1 } };
  const posts = [{ number: 2, mentions: ["s1"] }, { number: 3, mentions: ["s3"] }, reply, prod];
  expect(newsIn(game("day"), game("day"), ...posts)).toEqual(["mention", "mention", "prod"]);
  expect(newsIn(game("day"), game("night"))).toEqual(["phase"]);
});

test("nothing secret counts", () => {
  expect(newsIn(game("night"), game("night"), prod, { channel: "den", number: 1, mentions: ["s1"] })).toEqual(
    [],
  );
  const ballot = game("day", {}, { moderated: true, options: { secret_votes: true } });
  expect(newsIn(ballot, ballot, prod)).toEqual([]);
});

test("a reminder goes by the public vote, and never by the player's own order", () => {
  expect(reminderTime(game("day"))).toBe(13 * HOUR);
  expect(reminderTime(game("day", { vote: { s1: "s2" } }))).toBeNull();
  expect(reminderTime(game("night", { dead: { s1: true } }))).toBeNull();
  const answers = { s1: { action: "pass", targets: [], text: "" } };
  expect(reminderTime(game("night", {}, { answers }))).toBe(13 * HOUR);
});
