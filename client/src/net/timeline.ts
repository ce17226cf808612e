/** The stretches of the server's timeline that a viewer has open. Each is kept whole and in order. */
import { signal } from "@preact/signals";
import type { Entry, Post, PostRef, ReadTimeline, Timeline } from "../wire";
import { asHidden } from "./threads";

const PAGE_SIZE = 60;
const LARGEST_PAGE = 100;
/** Votes and claims can fill a page, so reading goes on until it has found this many posts. */
const ENOUGH_POSTS = 10;
const MOST_PAGES = 4;

export type TimelineQuery = Omit<ReadTimeline, "id" | "type">;
export type Page = Pick<Timeline, "entries" | "earlier" | "later">;
export type ReadPage = (query: TimelineQuery) => Promise<Page | null>;

/** A place in a thread: one of its ends, a post, or any entry. */
export type Spot = "start" | "end" | { number: number } | { index: number };

export function isAt(entry: Entry, spot: Exclude<Spot, string>): boolean {
  return "number" in spot ? entry.post?.number === spot.number : entry.index === spot.index;
}

const postsIn = (entries: Entry[]) => entries.filter(({ post }) => post).length;

/** Consecutive entries of one channel. If it reaches the channel's end, it grows as entries arrive. */
class Stretch {
  readonly page = signal<Page | null>(null);
  /** A connection was lost since it was read, so it may lack entries or hold a post that is now hidden. */
  private stale = false;
  private readonly hidden = new Set<number>();
  /** What has arrived during a read. The read's answer may be older. */
  private arrived: Entry[] = [];
  private reads = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly channel: string,
    private readonly read: ReadPage,
  ) {}

  /** Moves to the entries around a spot. Like the other reads, it resolves with false if it was refused. */
  open(spot: Spot): Promise<boolean> {
    const { channel } = this;
    return this.change(async (held) => {
      const kept = held && !this.stale && around(held, spot);
      if (kept) return kept;
      this.stale = false;
      if (spot === "start") return this.extend({ entries: [], earlier: false, later: true }, "later");
      if (spot === "end") return this.extend({ entries: [], earlier: true, later: false }, "earlier");
      const cursor =
        "number" in spot ? { around_post: { channel, ...spot } } : { around: { channel, ...spot } };
      return this.read({ channel, count: PAGE_SIZE, ...cursor });
    });
  }

  more(side: "earlier" | "later"): Promise<boolean> {
    return this.change(async (held) => held && this.extend(held, side));
  }

  /** After a lost connection, reads what it holds again, and up to a page of what has come since. */
  refresh(): Promise<boolean> {
    return this.change(async (held) => {
      if (!held || !this.stale) return held;
      this.stale = false;
      const { channel } = this;
      const wanted = held.entries.length + (held.later ? 0 : PAGE_SIZE);
      const fresh: Page = { entries: [], earlier: held.earlier, later: true };
      while (fresh.later && fresh.entries.length < wanted) {
        const index = (held.entries[0]?.index ?? 1) - 1 + fresh.entries.length;
        const count = Math.min(LARGEST_PAGE, wanted - fresh.entries.length);
        const page = await this.read({
          channel,
          count,
          ...(index ? { after: { channel, index } } : { oldest: true }),
        });
        if (!page) return null;
        fresh.entries.push(...page.entries);
        fresh.later = page.later;
      }
      return fresh;
    });
  }

  receive(entries: Entry[]): void {
    if (this.reads) this.arrived.push(...entries);
    const held = this.page.peek();
    if (held) this.show(held, entries);
  }

  hide(number: number): void {
    this.hidden.add(number);
    this.receive([]);
  }

  markStale(): void {
    this.stale = true;
  }

  private async extend(held: Page, side: "earlier" | "later"): Promise<Page | null> {
    const { channel } = this;
    const enough = postsIn(held.entries) + ENOUGH_POSTS;
    let grown = held;
    for (let pages = 0; pages < MOST_PAGES && grown[side] && postsIn(grown.entries) < enough; pages++) {
      const edge = grown.entries.at(side === "earlier" ? 0 : -1);
      const from = edge && { channel, index: edge.index };
      const cursor = side === "earlier" ? { before: from } : { after: from, oldest: !from };
      const page = await this.read({ channel, count: PAGE_SIZE, ...cursor });
      if (!page) return null;
      const entries =
        side === "earlier" ? [...page.entries, ...grown.entries] : [...grown.entries, ...page.entries];
      grown = { ...grown, entries, [side]: page[side] };
    }
    return grown;
  }

  /** Reads take turns, so that each builds on the one before. */
  private change(next: (held: Page | null) => Promise<Page | null>): Promise<boolean> {
    this.reads++;
    const done = this.queue.then(async () => {
      const wasStale = this.stale;
      const page = await next(this.page.peek());
      if (page) this.show(page, this.arrived);
      else this.stale ||= wasStale;
      if (--this.reads === 0) this.arrived = [];
      return page !== null;
    });
    this.queue = done;
    return done;
  }

  private show(page: Page, arrivals: Entry[]): void {
    const entries = [...page.entries];
    for (const entry of page.later ? [] : arrivals) {
      if (entry.index === (entries.at(-1)?.index ?? 0) + 1) entries.push(entry);
    }
    this.page.value = { ...page, entries: entries.map((entry) => this.unlessHidden(entry)) };
  }

  private unlessHidden(entry: Entry): Entry {
    const { post } = entry;
    if (!post || post.hidden || !this.hidden.has(post.number)) return entry;
    return { ...entry, post: asHidden(post) };
  }
}

/** The part of a page that is near a spot, if the page holds that spot. */
function around({ entries, earlier, later }: Page, spot: Spot): Page | null {
  if ((spot === "start" && earlier) || (spot === "end" && later)) return null;
  const at =
    typeof spot === "string"
      ? Number(spot === "end") * entries.length
      : entries.findIndex((it) => isAt(it, spot));
  if (at < 0) return null;
  const [from, to] = [Math.max(0, at - LARGEST_PAGE), at + LARGEST_PAGE];
  return {
    entries: entries.slice(from, to),
    earlier: earlier || from > 0,
    later: later || to < entries.length,
  };
}

export class Stretches {
  private readonly byChannel = new Map<string, Stretch>();

  constructor(readonly read: ReadPage) {}

  of(channel: string): Stretch {
    const stretch = this.byChannel.get(channel) ?? new Stretch(channel, this.read);
    this.byChannel.set(channel, stretch);
    return stretch;
  }

  /** A post, if it is in the stretch that is open in its channel. */
  post({ channel, number }: PostRef): Post | null {
    const entries = this.byChannel.get(channel)?.page.value?.entries;
    return entries?.find((entry) => isAt(entry, { number }))?.post ?? null;
  }

  receive(entries: Entry[]): void {
    for (const [channel, stretch] of this.byChannel) {
      const own = entries.filter((entry) => entry.channel === channel);
      if (own.length) stretch.receive(own);
    }
  }

  hide(posts: PostRef[]): void {
    for (const { channel, number } of posts) this.byChannel.get(channel)?.hide(number);
  }

  /** After a connection or a new game. `sameReader` is for the same seat in the same game. */
  restart(sameReader: boolean): void {
    if (!sameReader) this.byChannel.clear();
    for (const stretch of this.byChannel.values()) stretch.markStale();
  }
}
