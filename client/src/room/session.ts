/** One viewer's stay in a room: what they know, as signals, and their commands. */

import { batch, computed, signal } from "@preact/signals";
import { reasonFor } from "../net/api";
import { setServerTime } from "../net/clock";
import { Connection } from "../net/connection";
import { blankView, fold } from "../net/fold";
import { Threads } from "../net/threads";
import { cancelConfirmation } from "../parts/confirm";
import { toast } from "../parts/Toast";
import { screenChanged } from "../parts/taps";
import { type Fact, formatFact } from "../text/words";
import type { Activity, ClientMessage, Done, Notebook, Page, ServerMessage, SetUp } from "../wire";
import { activateRules, type Rules } from "./board";
import { lingers, withGameOf } from "./finishedGame";
import { memberOf, type Snapshot } from "./snapshot";

const PROTOCOL = 1;

type WithoutId<Message> = Message extends { id: string } ? Omit<Message, "id"> : never;
export type Command = WithoutId<ClientMessage>;

type Reply = Done | Replies[keyof Replies];

interface Replies {
  "read-posts": Page;
  "read-activity": Activity;
  "read-set-up": SetUp;
  "read-notebook": Notebook;
}
type ReplyTo<Sent extends Command> = Sent["type"] extends keyof Replies ? Replies[Sent["type"]] : Done;

interface Unanswered {
  message: ClientMessage;
  settle(reply: Reply | null): void;
  onRefusal(reason: Fact): void;
}

const showRefusal = (reason: Fact): void => toast(formatFact(reason, "refusals"));

/** What was tapped or asked at one moment of a room is not meant for the next. */
const momentOf = ({ room, game }: Snapshot) => [room.games, game?.phase.serial, Boolean(game?.ending)].join();

export class Session {
  readonly known = signal<Snapshot | null>(null);
  /** What was known of a finished game that this viewer is still looking at, though the room has moved on. */
  readonly left = signal<Snapshot | null>(null);
  readonly shown = computed(() => {
    const [left, known] = [this.left.value, this.known.value];
    return left && known ? withGameOf(left, known) : known;
  });
  readonly connected = signal(false);
  /** Why the stay is over, once it is. */
  readonly farewell = signal<Fact | null>(null);
  readonly threads: Threads = new Threads({
    read: (search) => this.send({ type: "read-posts", ...search }),
    markRead: (post) => this.known.peek()?.you && this.send({ type: "mark-read", ...post }),
  });
  private readonly line: Connection;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly awaitingPong: (() => void)[] = [];
  private inbox = Promise.resolve();
  private closed = false;

  constructor(
    room: string,
    token: string | null,
    private readonly loadRules: (id: string) => Promise<Rules>,
  ) {
    this.line = new Connection(
      { type: "hello", protocol: PROTOCOL, room, token },
      {
        heard: (message) => this.inTurn(() => this.receive(message)),
        dropped: () =>
          this.inTurn(() => {
            this.connected.value = false;
          }),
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
    if (this.connected.value) this.line.send(message);
    return new Promise((resolve) => {
      const settle = (reply: Reply | null) => resolve(reply as ReplyTo<Sent> | null);
      this.unanswered.set(id, { message, settle, onRefusal });
    });
  };

  /** Sends no command, but like one it resolves only when the server has answered. */
  readonly ping = (): Promise<void> => {
    if (this.connected.value) this.line.send({ type: "ping" });
    return new Promise((resolve) => this.awaitingPong.push(resolve));
  };

  /** Lets go of the finished game, for whatever the room is doing now. */
  readonly moveOn = (): Promise<void> =>
    this.inTurn(async () => {
      const known = this.known.peek();
      if (known && this.left.peek()) await this.show(known, null);
    });

  close(): void {
    this.closed = true;
    cancelConfirmation();
    this.line.close();
  }

  /** Messages are handled strictly in turn, since one may have to wait for a rule book. */
  private inTurn(handle: () => void | Promise<void>): Promise<void> {
    this.inbox = this.inbox.then(handle).catch((error) => this.end(reasonFor(error)));
    return this.inbox;
  }

  private end(reason: Fact): void {
    this.close();
    this.farewell.value ??= reason;
  }

  /** A message of a type that this client doesn't know is ignored. */
  private async receive(message: ServerMessage): Promise<void> {
    const known = this.known.value;
    switch (message.type) {
      case "welcome":
        setServerTime(message.now);
        await this.learn(message, () => {
          const sameSeat =
            known?.room.games === message.room.games && known.game?.seat === message.game?.seat;
          this.threads.restart(message.threads, sameSeat);
        });
        if (this.connected.value) return;
        this.connected.value = true;
        for (const waiting of this.unanswered.values()) this.line.send(waiting.message);
        if (this.awaitingPong.length) this.line.send({ type: "ping" });
        return;
      case "update": {
        if (!known) return;
        const { events = [], posts = [], hidden = [] } = message;
        const room = message.room ?? known.room;
        const before = message.reset ? null : known.game;
        const seat = memberOf({ room, you: known.you })?.seat ?? null;
        const view = events.reduce(fold, before ?? blankView(seat));
        const game = view.rules ? view : null;
        const chat = [...known.chat, ...posts.filter(({ channel }) => channel === "room")];
        return this.learn(
          { ...known, room, game, chat, may_post: message.may_post ?? known.may_post },
          () => {
            if (message.reset) this.threads.restart({}, false);
            this.threads.receive(
              posts.filter(({ channel }) => channel !== "room"),
              hidden,
            );
          },
        );
      }
      case "presence":
        if (known) this.known.value = { ...known, presence: message };
        return;
      case "done":
      case "page":
      case "activity":
      case "set-up":
      case "notebook":
        return this.settle(message.id, message);
      case "refused": {
        const { id } = message;
        // The Python API's words for this one are fixed, and don't say what to do next.
        const reason = message.reason[0] === "not-offered" ? ["not-on-screen"] : message.reason;
        if (id && reason[0] === "repeated") return this.settle(id, { type: "done", id });
        (this.unanswered.get(id ?? "")?.onRefusal ?? showRefusal)(reason);
        return this.settle(id ?? "", null);
      }
      case "pong":
        for (const resolve of this.awaitingPong.splice(0)) resolve();
        return setServerTime(message.now);
      case "goodbye":
        return this.end(message.reason);
    }
  }

  private learn(known: Snapshot, andPosts: () => void): Promise<void> {
    const before = this.known.peek();
    return this.show(known, this.left.peek() ?? (before && lingers(before, known) ? before : null), andPosts);
  }

  private async show(known: Snapshot, left: Snapshot | null, andPosts?: () => void): Promise<void> {
    const { game, room } = left ?? known;
    const rules = await this.loadRules(game?.rules ?? room.rules);
    if (this.closed) return;
    const before = this.known.peek();
    if (before && (momentOf(before) !== momentOf(known) || left !== this.left.peek())) {
      screenChanged();
      cancelConfirmation();
    }
    batch(() => {
      activateRules(rules, game, room);
      andPosts?.();
      this.left.value = left;
      this.known.value = known;
    });
  }

  private settle(id: string, reply: Reply | null): void {
    this.unanswered.get(id)?.settle(reply);
    this.unanswered.delete(id);
  }
}
