/** What follows a player from device to device in a game by post: read marks, bookmarks and drafts. */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { WithoutId } from "../net/connection";
import { joinSpans, type Span } from "../net/spans";
import type { Threads } from "../net/threads";
import { storedSignal } from "../storage";
import type {
  EntryRef,
  MarkNews,
  MarkPosts,
  Personal,
  Post,
  PostRef,
  ReadPersonal,
  SaveDraft,
  SetBookmark,
  StoredDraft,
} from "../wire";
import { type LocalDraft, NEVER_SAVED, reconcile } from "./mergeDrafts";
import { withDraft } from "./recentDrafts";
import type { Snapshot } from "./snapshot";

type Request = WithoutId<ReadPersonal | MarkPosts | MarkNews | SetBookmark | SaveDraft>;

interface Link {
  latest: ReadonlySignal<Snapshot | null>;
  /** Resolves with null after a refusal. */
  send(request: Request, onRefusal?: (reason: readonly string[]) => void): Promise<unknown>;
}

/** Changes are gathered for this many milliseconds, and then sent together. */
const SEND_AFTER = 2000;
const RETRY_AFTER = 15_000;
const WORTH_RETRYING = ["too-fast", "not-saved"];
const MOST_SPANS = 64;
/** A larger draft wouldn't fit in a message, so it stays on this device. */
const LONGEST_DRAFT = 20_000;
const LARGEST_DRAFT_BYTES = 31_000;

/** By member and game, and then by name. The browser's tabs share it. */
const localDrafts = storedSignal<Record<string, Record<string, LocalDraft>>>("synced-drafts", {});

const fitsMessage = (value: string) =>
  value.length <= LONGEST_DRAFT && new Blob([JSON.stringify(value)]).size <= LARGEST_DRAFT_BYTES;

export class PersonalSync {
  /** The last to be marked comes first. */
  readonly bookmarks = signal<PostRef[]>([]);
  /** Counts the posts that have arrived and may be addressed to this player. */
  readonly possibleMentions = signal(0);
  /** The number of the game that is being followed. */
  private game: number | null = null;
  private unsentPosts: Record<string, Span[]> = {};
  private unsentNews: EntryRef | null = null;
  private readonly saving = new Set<string>();
  /** By name: the last value that the server would not take. It is not sent again. */
  private readonly refused = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Link,
    private readonly threads: Threads,
  ) {}

  /** Asks for all that the server holds, and for each later change. Call it again on each connection. */
  async follow(): Promise<void> {
    const game = this.session.latest.peek()?.room.games ?? null;
    if (game !== this.game) {
      [this.game, this.unsentPosts, this.unsentNews] = [game, {}, null];
      this.bookmarks.value = [];
      this.refused.clear();
    }
    const retry = this.retrying(() => setTimeout(() => this.follow(), RETRY_AFTER));
    if (await this.session.send({ type: "read-personal" }, retry)) this.flush();
  }

  receive({ id, game, read, bookmarks, drafts }: Personal): void {
    if (game !== this.currentGame()) return;
    batch(() => {
      for (const [channel, spans] of Object.entries(read)) this.threads.addRead(channel, spans);
      if (bookmarks) this.bookmarks.value = bookmarks;
      for (const [name, stored] of Object.entries(drafts)) this.receiveDraft(name, stored, id === null);
    });
  }

  /** A player has read what they wrote themselves. */
  receivePosts(posts: Post[]): void {
    const { you, game } = this.session.latest.peek() ?? {};
    for (const { member, channel, number, reply, mentions } of posts) {
      if (member === you) this.markPosts(channel, [[number, number]]);
      else if (reply || mentions.includes(game?.seat ?? "")) this.possibleMentions.value++;
    }
  }

  markPosts(channel: string, spans: Span[]): void {
    if (this.currentGame() === null || !spans.length) return;
    this.threads.addRead(channel, spans);
    this.unsentPosts[channel] = joinSpans([...(this.unsentPosts[channel] ?? []), ...spans]);
    this.flushLater();
  }

  markNews(entry: EntryRef): void {
    this.unsentNews = entry;
    this.flushLater();
  }

  async setBookmark({ channel, number }: PostRef, marked: boolean): Promise<void> {
    const game = this.currentGame();
    if (game !== null)
      await this.session.send({ type: "set-bookmark", game, post: { channel, number }, marked });
  }

  /** Its JSON, which is empty if the draft is blank. */
  draft(name: string): string {
    return localDrafts.value[this.draftsKey()]?.[name]?.value ?? "";
  }

  setDraft(name: string, value: string): void {
    this.store(name, { ...this.local(name), value });
    // A post that has been sent must not linger as a draft on another device.
    if (value) this.flushLater();
    else this.flush();
  }

  /** Sends every change that is waiting. */
  readonly flush = (): void => {
    clearTimeout(this.timer);
    this.timer = undefined;
    const game = this.currentGame();
    if (game === null) return;
    const [posts, entry] = [this.unsentPosts, this.unsentNews];
    [this.unsentPosts, this.unsentNews] = [{}, null];
    for (const [channel, spans] of Object.entries(posts)) {
      const retry = this.retrying(() => game === this.game && this.markPosts(channel, spans));
      const [first, ...rest] = spans.slice(0, MOST_SPANS);
      if (first) this.session.send({ type: "mark-posts", game, channel, spans: [first, ...rest] }, retry);
    }
    if (entry) this.session.send({ type: "mark-news", game, entry }, () => {});
    for (const name of Object.keys(localDrafts.peek()[this.draftsKey()] ?? {})) this.saveDraft(game, name);
  };

  private async saveDraft(game: number, name: string): Promise<void> {
    const local = this.local(name);
    const { value, revision } = local;
    const saved = value === local.base && local.sent === undefined;
    if (saved || this.saving.has(name) || this.refused.get(name) === value || !fitsMessage(value)) return;
    this.saving.add(name);
    this.store(name, { ...local, sent: value });
    this.refused.set(name, value);
    const retry = this.retrying(() => {
      this.refused.delete(name);
      this.flushLater(RETRY_AFTER);
    });
    const reply = await this.session.send({ type: "save-draft", game, name, revision, value }, retry);
    this.saving.delete(name);
    if (reply) this.refused.delete(name);
    if (reply && this.local(name).value !== this.local(name).base) this.flushLater();
  }

  private receiveDraft(name: string, { revision, value }: StoredDraft, unasked: boolean): void {
    const local = this.local(name);
    // Another tab of this browser saved it, and deals with the answer.
    if (unasked && (revision <= local.revision || value === local.sent)) return;
    const merged = reconcile(local, revision, value);
    this.store(name, merged);
    if (merged.value !== merged.base) this.flushLater();
  }

  private flushLater(wait = SEND_AFTER): void {
    this.timer ??= setTimeout(this.flush, wait);
  }

  /** The player didn't ask for these messages, so a refusal is not shown. */
  private retrying(retry: () => unknown) {
    return ([reason = ""]: readonly string[]) => {
      if (WORTH_RETRYING.includes(reason)) retry();
    };
  }

  /** The game that is being followed, unless the room has left it. */
  private currentGame(): number | null {
    return this.game === this.session.latest.peek()?.room.games ? this.game : null;
  }

  private draftsKey(): string {
    const { room, you } = this.session.latest.peek() ?? {};
    return [room?.id, room?.games, you].join("/");
  }

  private local(name: string): LocalDraft {
    return localDrafts.peek()[this.draftsKey()]?.[name] ?? NEVER_SAVED;
  }

  private store(name: string, draft: LocalDraft): void {
    localDrafts.value = withDraft(localDrafts.peek(), this.draftsKey(), name, draft);
  }
}
