/** The game's channels, as one viewer has them: how long each is, how far it is read, and the posts fetched so far. */
import { batch, signal } from "@preact/signals";
import type { Page, Post, PostRef, ReadPosts, SettledVote, Thread } from "../wire";
import { countSpans, gapsIn, joinSpans, type Span, spansHold } from "./spans";

const LARGEST_PAGE = 100;
const MOST_PASSED_OVER = 2;

type Search = Omit<ReadPosts, "id" | "type">;

interface Server {
  read(search: Search): Promise<Page | null>;
  markRead(post: PostRef): unknown;
}

const postKey = ({ channel, number }: Partial<PostRef>): string => `${channel}-${number}`;

/** A post as the server sends it once a moderator has hidden it. */
export const asHidden = (post: Post): Post => ({ ...post, text: "", html: "", mentions: [], hidden: true });

export class Threads {
  /** The channels that have posts for this viewer. */
  readonly summary = signal<Record<string, Thread>>({});
  /** Counts the connections. After each, visible posts are fetched again, since one may have been hidden. */
  readonly visit = signal(0);
  /** The outcomes that have replaced a post's `echo` since it may have been fetched. */
  readonly settled = signal<SettledVote[]>([]);
  /** What has been read besides the posts that `summary` counts from the start of each channel. */
  private readonly alsoRead = signal<Record<string, Span[]>>({});
  private readonly posts = signal<ReadonlyMap<string, Post>>(new Map());
  private readonly requested = new Set<string>();

  constructor(private readonly server: Server) {}

  length(channel: string): number {
    return this.summary.value[channel]?.length ?? 0;
  }

  unread(channel: string): number {
    return this.length(channel) - countSpans(this.read(channel), this.length(channel));
  }

  /** The unread post to go on from. One or two that were scrolled past wait until the rest has been read. */
  resumeAt(channel: string): number | null {
    const length = this.length(channel);
    const gaps = gapsIn(this.read(channel), length);
    const gap = gaps.find(([first, last]) => last - first >= MOST_PASSED_OVER || last === length) ?? gaps[0];
    return gap?.[0] ?? null;
  }

  isRead({ channel, number }: PostRef): boolean {
    return spansHold(this.read(channel), number);
  }

  addRead(channel: string, spans: Span[]): void {
    const all = this.alsoRead.peek();
    this.alsoRead.value = { ...all, [channel]: joinSpans([...(all[channel] ?? []), ...spans]) };
  }

  private read(channel: string): Span[] {
    return joinSpans([[1, this.summary.value[channel]?.read ?? 0], ...(this.alsoRead.value[channel] ?? [])]);
  }

  /** Those of the posts `first` to `last` that have been fetched. */
  between(channel: string, first: number, last: number): Post[] {
    return numbers(first, last).flatMap((number) => this.posts.value.get(postKey({ channel, number })) ?? []);
  }

  async fetch(channel: string, first: number, last: number): Promise<void> {
    const key = (number: number) => postKey({ channel, number });
    const missing = numbers(first, last).filter((number) => !this.requested.has(key(number)));
    for (const number of missing) this.requested.add(key(number));
    const [from = 1, to = 0] = [missing[0], missing.at(-1)];
    for (let top = to; top >= from; top -= LARGEST_PAGE) {
      const visit = this.visit.peek();
      const count = Math.min(LARGEST_PAGE, top - from + 1);
      const page = await this.server.read({ channel, before: top + 1, count });
      if (visit !== this.visit.peek()) return;
      if (page) this.keep(page.posts);
      else for (const number of numbers(top - count + 1, top)) this.requested.delete(key(number));
    }
  }

  markRead(channel: string, number: number): void {
    const thread = this.summary.peek()[channel];
    if (!thread || number <= thread.read) return;
    this.summary.value = { ...this.summary.peek(), [channel]: { ...thread, read: number } };
    this.server.markRead({ channel, number });
  }

  /** Starts afresh after a connection or a new game. `keepPosts` is for the same seat in the same game. */
  restart(summary: Record<string, Thread>, keepPosts: boolean): void {
    this.requested.clear();
    batch(() => {
      if (!keepPosts) this.posts.value = new Map();
      if (!keepPosts) this.settled.value = [];
      if (!keepPosts) this.alsoRead.value = {};
      this.summary.value = summary;
      this.visit.value++;
    });
  }

  receive(posts: Post[], hidden: PostRef[]): void {
    for (const { channel = "", number } of posts) {
      const read = this.summary.peek()[channel]?.read ?? 0;
      this.summary.value = { ...this.summary.peek(), [channel]: { length: number, read } };
      this.requested.add(postKey({ channel, number }));
    }
    const nowHidden = hidden.flatMap((post) => this.posts.peek().get(postKey(post)) ?? []);
    this.keep([...posts, ...nowHidden.map(asHidden)]);
  }

  private keep(posts: Post[]): void {
    if (!posts.length) return;
    this.posts.value = new Map([
      ...this.posts.peek(),
      ...posts.map((post) => [postKey(post), post] as const),
    ]);
  }
}

function numbers(first: number, last: number): number[] {
  const from = Math.max(1, first);
  return Array.from({ length: Math.max(0, last - from + 1) }, (_, index) => from + index);
}
