/** One viewer's connection to a room: what they know, as signals, and the commands that they send. */

import { batch, computed, signal } from "@preact/signals";
import { reasonFor } from "../net/api";
import { setServerTime } from "../net/clock";
import { Connection, type WithoutId } from "../net/connection";
import { thisDevice } from "../net/device";
import { blankView, fold } from "../net/fold";
import { HistoryReader } from "../net/history";
import { Threads } from "../net/threads";
import { Stretches } from "../net/timeline";
import { cancelConfirmation } from "../parts/confirm";
import { showRefusal } from "../parts/refusals";
import { screenChanged } from "../parts/taps";
import { closeRole } from "../text/roleNames";
import type { Fact } from "../text/words";
import type {
  Activity,
  CatchUp,
  ClientMessage,
  DeviceView,
  Done,
  Notebook,
  OwnBet,
  Page,
  PastGames,
  Phone,
  Preview,
  QuietList,
  Records,
  ServerMessage,
  SetUp,
  TallyAt,
  Timeline,
  View,
} from "../wire";
import { activateRules, type Rules } from "./board";
import { staysOnFinishedGame, withFinishedGame } from "./finishedGame";
import { PersonalSync } from "./personal";
import type { Drafts } from "./recentDrafts";
import { memberOf, type Snapshot } from "./snapshot";

const PROTOCOL = 1;

type Command = WithoutId<ClientMessage>;

type Reply = Done | Replies[keyof Replies];

interface Replies {
  "read-posts": Page;
  "read-timeline": Timeline;
  "read-tally": TallyAt;
  "read-activity": Activity;
  "preview-post": Preview;
  "read-quiet": QuietList;
  "read-set-up": SetUp;
  "read-notebook": Notebook;
  "read-bet": OwnBet;
  "read-catch-up": CatchUp;
  "read-bookmarks": Page;
  "read-records": Records;
  "read-past-games": PastGames;
}
type ReplyTo<Sent extends Command> = Sent["type"] extends keyof Replies ? Replies[Sent["type"]] : Done;

interface PendingCommand {
  message: ClientMessage;
  settle(reply: Reply | null): void;
  onRefusal(reason: Fact): void;
}

/** Changes with each game, phase and ending. A tap or a question from before a change is then dropped. */
const screenKey = ({ room, game }: Snapshot) =>
  [room.games, game?.phase.serial, Boolean(game?.ending)].join();

export class Session {
  readonly latest = signal<Snapshot | null>(null);
  /** The snapshot of a finished game that this viewer is still looking at, though the room has moved on. */
  readonly finished = signal<Snapshot | null>(null);
  readonly shown = computed(() => {
    const [finished, latest] = [this.finished.value, this.latest.value];
    return finished && latest ? withFinishedGame(finished, latest) : latest;
  });
  readonly devices = signal<DeviceView[]>([]);
  /** On a shared phone, how far it has got round its players. */
  readonly phone = signal<Phone | null>(null);
  /** A turn's drafts are never stored, so that the next player can't come upon them. */
  readonly turnDrafts = signal<Drafts<unknown>>({});
  /** The Discord account that is tied to this seat. */
  readonly tie = signal<DeviceView | null>(null);
  /** The token that this device is to use from now on, if it is not the one that it came with. */
  readonly newToken = signal<string | null>(null);
  readonly connected = signal(false);
  /** Why the session ended, once it has. */
  readonly endReason = signal<Fact | null>(null);
  readonly threads: Threads = new Threads({
    read: (search) => this.send({ type: "read-posts", ...search }),
    markRead: (post) => this.latest.peek()?.you && this.send({ type: "mark-read", ...post }),
  });
  readonly personal: PersonalSync = new PersonalSync(this, this.threads);
  readonly timeline: Stretches = new Stretches((query) => this.send({ type: "read-timeline", ...query }));
  private readonly connection: Connection;
  private readonly history = new HistoryReader((query) => this.connection.send(query));
  /** The last welcome was cut short, so the updates after it have nothing to apply to. */
  private welcomeCutShort = false;
  private readonly pending = new Map<string, PendingCommand>();
  private readonly awaitingPong: (() => void)[] = [];
  private queue = Promise.resolve();
  private closed = false;
  private rules: Rules | null = null;
  /** The session of the player who is holding this shared phone. */
  private turn: Session | null = null;

  constructor(
    private readonly room: string,
    private readonly token: string | null,
    private readonly loadRules: (id: string, options: View["options"]) => Promise<Rules>,
    /** With this, the session is that member's, for one turn with a shared phone. */
    readonly turnOf: string | null = null,
  ) {
    const device = token ? thisDevice() : null;
    this.connection = new Connection(
      { type: "hello", protocol: PROTOCOL, room, token, timeline: true, paged: true, device, turn: turnOf },
      {
        onMessage: (message) => {
          // A page of history can't queue, because the welcome at the head of the queue is waiting for it.
          const { drops } = this.history;
          if (!this.history.take(message)) return this.enqueue(() => this.receive(message, drops));
        },
        onDrop: () => {
          this.history.drop();
          return this.enqueue(() => {
            this.connected.value = false;
          });
        },
      },
    );
  }

  /**
   * Resolves once the command is on the server's disk or the query is answered. A refusal resolves with null,
   * after it has been shown in a banner or handed to `onRefusal`.
   */
  readonly send = <Sent extends Command>(
    command: Sent,
    onRefusal = showRefusal,
  ): Promise<ReplyTo<Sent> | null> => {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const message: ClientMessage = { ...command, id };
    if (this.connected.value) this.connection.send(message);
    return new Promise((resolve) => {
      const settle = (reply: Reply | null) => resolve(reply as ReplyTo<Sent> | null);
      this.pending.set(id, { message, settle, onRefusal });
    });
  };

  /** Sends no command, but like one it resolves only when the server has answered. */
  readonly ping = (): Promise<void> => {
    if (this.connected.value) this.connection.send({ type: "ping" });
    return new Promise((resolve) => this.awaitingPong.push(resolve));
  };

  /** Leaves the finished game, and shows what the room is doing now. */
  readonly moveOn = (): Promise<void> =>
    this.enqueue(async () => {
      const latest = this.latest.peek();
      if (latest && this.finished.peek()) await this.show(latest, null);
    });

  beginTurn(member: string): Session {
    this.turn?.close();
    this.turn = new Session(this.room, this.newToken.peek() ?? this.token, this.loadRules, member);
    return this.turn;
  }

  /** Also takes away any cards and names that only that player was sent. */
  endTurn(turn: Session): void {
    turn.close();
    if (this.turn !== turn) return;
    this.turn = null;
    const { game, room } = this.shown.peek() ?? {};
    if (this.rules && !this.closed) activateRules(this.rules, game, room);
  }

  close(): void {
    this.turn?.close();
    this.closed = true;
    closeRole();
    cancelConfirmation();
    this.connection.close();
  }

  /** Messages are handled one at a time, since one may have to wait for the rules to load. */
  private enqueue(handle: () => void | Promise<void>): Promise<void> {
    this.queue = this.queue.then(handle).catch((error) => this.end(reasonFor(error)));
    return this.queue;
  }

  private end(reason: Fact): void {
    this.close();
    this.endReason.value ??= reason;
  }

  /** A message of a type that this client doesn't know is ignored. */
  private async receive(message: ServerMessage, drops: number): Promise<void> {
    if (this.closed) return;
    const latest = this.latest.value;
    switch (message.type) {
      case "welcome": {
        setServerTime(message.now);
        const sameSeat =
          latest?.room.games === message.room.games && latest.game?.seat === message.game?.seat;
        const game = await this.history.complete(message, sameSeat ? latest.game : null, drops);
        this.welcomeCutShort = !game && message.game !== null;
        if (this.welcomeCutShort) return;
        await this.update({ ...message, game }, () => {
          this.timeline.restart(sameSeat);
          this.threads.restart(message.threads, sameSeat);
        });
        if (this.connected.value) return;
        this.connected.value = true;
        for (const waiting of this.pending.values()) this.connection.send(waiting.message);
        if (this.awaitingPong.length) this.connection.send({ type: "ping" });
        return;
      }
      case "update": {
        if (!latest || this.welcomeCutShort) return;
        const { events = [], posts = [], hidden = [] } = message;
        const room = message.room ?? latest.room;
        const before = message.reset ? null : latest.game;
        const seat = memberOf({ room, you: latest.you })?.seat ?? null;
        const view = events.reduce(fold, before ?? blankView(seat));
        const game = view.rules ? view : null;
        const inChannels = posts.filter(({ channel }) => channel !== "room");
        const chat = [...latest.chat, ...posts.filter(({ channel }) => channel === "room")];
        return this.update(
          { ...latest, room, game, chat, may_post: message.may_post ?? latest.may_post },
          () => {
            if (message.reset) this.timeline.restart(false);
            this.timeline.hide(hidden);
            if (message.reset) this.threads.restart({}, false);
            else this.personal.receivePosts(inChannels);
            if (message.settled)
              this.threads.settled.value = [...this.threads.settled.peek(), ...message.settled];
            this.threads.receive(inChannels, hidden);
          },
        );
      }
      case "new-entries":
        return this.timeline.receive(message.entries);
      case "presence":
        if (latest) this.latest.value = { ...latest, presence: message };
        return;
      case "devices":
        this.devices.value = message.devices;
        this.tie.value = message.tie ?? null;
        this.newToken.value = message.token;
        return;
      case "phone":
        this.phone.value = message;
        return;
      case "personal":
        this.personal.receive(message);
        return this.settle(message.id ?? "", { type: "done", id: message.id ?? "" });
      case "done":
      case "catch-up":
      case "page":
      case "preview":
      case "timeline":
      case "tally-at":
      case "activity":
      case "quiet-list":
      case "set-up":
      case "records":
      case "past-games":
      case "notebook":
      case "own-bet":
        return this.settle(message.id, message);
      case "refused": {
        const { id } = message;
        // The text for `not-offered` is written for programs, so players are shown another.
        const reason = message.reason[0] === "not-offered" ? ["not-on-screen"] : message.reason;
        if (id && reason[0] === "repeated") return this.settle(id, { type: "done", id });
        (this.pending.get(id ?? "")?.onRefusal ?? showRefusal)(reason);
        return this.settle(id ?? "", null);
      }
      case "pong":
        for (const resolve of this.awaitingPong.splice(0)) resolve();
        return setServerTime(message.now);
      case "goodbye":
        return this.end(message.reason);
    }
  }

  private update(latest: Snapshot, updatePosts: () => void): Promise<void> {
    const before = this.latest.peek();
    return this.show(
      latest,
      this.finished.peek() ?? (before && staysOnFinishedGame(before, latest) ? before : null),
      updatePosts,
    );
  }

  private async show(latest: Snapshot, finished: Snapshot | null, updatePosts?: () => void): Promise<void> {
    const { game, room } = finished ?? latest;
    const rules = await this.loadRules((game ?? room).rules, (game ?? room).options);
    if (this.closed) return;
    const before = this.latest.peek();
    if (before && (screenKey(before) !== screenKey(latest) || finished !== this.finished.peek())) {
      screenChanged();
      closeRole();
      cancelConfirmation();
      if (this.turn) this.endTurn(this.turn);
    }
    this.rules = rules;
    batch(() => {
      if (!this.turn) activateRules(rules, game, room);
      updatePosts?.();
      this.finished.value = finished;
      this.latest.value = latest;
    });
  }

  private settle(id: string, reply: Reply | null): void {
    this.pending.get(id)?.settle(reply);
    this.pending.delete(id);
  }
}
