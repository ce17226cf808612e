import { expect, test } from "vitest";
import type { Entry, Post } from "../wire";
import { Stretches, type TimelineQuery } from "./timeline";

const channel = "day-1";
const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** One thread, which answers as the server does. `meanwhile` runs after an answer is read and before it is sent. */
class Server {
  entries: Entry[] = [];
  refuses = false;
  meanwhile?: () => void;
  readonly client = new Stretches((query) => this.read(query));
  readonly stretch = this.client.of(channel);

  add(count: number, kind: "post" | "vote" = "post"): Entry[] {
    for (const _ of range(1, count)) {
      const number = this.entries.filter(({ post }) => post).length + 1;
      const post = kind === "post" ? ({ number, text: "Words", hidden: false } as Post) : null;
      this.entries.push({ channel, index: this.entries.length + 1, kind, post } as Entry);
    }
    return this.entries.slice(-count);
  }

  get held() {
    return this.stretch.page.value?.entries.map(({ index }) => index);
  }

  private async read({ before, after, oldest, around_post, count = 30 }: TimelineQuery) {
    if (this.refuses) return null;
    const { entries } = this;
    const middle = entries.findIndex(({ post }) => post?.number === around_post?.number);
    const end = before ? before.index - 1 : entries.length;
    const from = around_post ? middle - count / 2 : (after?.index ?? (oldest ? 0 : end - count));
    const to = from + count;
    const page = {
      entries: entries.slice(Math.max(0, from), to),
      earlier: from > 0,
      later: to < entries.length,
    };
    this.meanwhile?.();
    this.meanwhile = undefined;
    return page;
  }
}

test("paging both ways from a post gives every entry once, and then follows new ones", async () => {
  const server = new Server();
  server.add(100, "vote");
  server.add(300);
  await server.stretch.open({ number: 100 });
  expect(server.held).toEqual(range(170, 229));
  server.client.receive(server.add(1));
  for (const side of ["earlier", "later"] as const) {
    while (server.stretch.page.value?.[side]) await server.stretch.more(side);
  }
  server.client.receive(server.add(2));
  expect(server.held).toEqual(range(1, 403));
});

test("a thread that ends in a long run of votes still opens with posts", async () => {
  const server = new Server();
  server.add(100);
  server.add(130, "vote");
  await server.stretch.open("end");
  expect(server.held).toEqual(range(51, 230));
});

test("what happens during a read is neither missed nor doubled", async () => {
  const server = new Server();
  const known = server.add(3);
  server.meanwhile = () => {
    server.client.receive([...known.slice(-1), ...server.add(1)]);
    server.client.hide([{ channel, number: 2 }]);
  };
  await server.stretch.open("end");
  expect(server.held).toEqual([1, 2, 3, 4]);
  expect(server.client.post({ channel, number: 2 })).toMatchObject({ hidden: true, text: "" });
});

test.each([
  [5, 9, false],
  [500, 63, true],
])("after a reconnection with %i entries missed, it has no gap", async (missed, last, later) => {
  const server = new Server();
  server.add(3);
  await server.stretch.open("end");
  server.add(missed);
  server.entries[0] = { ...server.entries[0], post: { number: 1, hidden: true } } as Entry;
  server.client.restart(true);
  server.client.receive(server.add(1));
  expect(server.held).toEqual([1, 2, 3]);

  server.refuses = true;
  expect(await server.stretch.refresh()).toBe(false);
  server.refuses = false;
  await server.stretch.refresh();
  expect(server.held).toEqual(range(1, last));
  expect(server.stretch.page.value?.later).toBe(later);
  expect(server.client.post({ channel, number: 1 })?.hidden).toBe(true);
});

test("another seat or game keeps nothing", async () => {
  const server = new Server();
  server.add(1);
  await server.stretch.open("end");
  server.client.restart(false);
  expect(server.client.post({ channel, number: 1 })).toBeNull();
});
