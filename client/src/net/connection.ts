/** A WebSocket that reconnects by itself. A waking phone may report a dead socket as open, so it is pinged. */
import type { ClientMessage, Hello, ServerMessage } from "../wire";

const PING_AFTER_QUIET = 10_000;
/** The server closes a socket that sends nothing for a minute, however much it is sent. */
const LONGEST_SILENCE = 25_000;
const REPLY_TIMEOUT = 5_000;
const LONGEST_WAIT = 4_000;

/** A message before the session has given it an id. */
export type WithoutId<Message> = Message extends { id: string } ? Omit<Message, "id"> : never;

interface Listener {
  onMessage(message: ServerMessage): void;
  onDrop(): void;
}

export class Connection {
  private socket: WebSocket | null = null;
  private failures = 0;
  private retry?: number;
  private replyTimer?: number;
  private quietTimer?: number;
  private sentAt = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    const wake = () => {
      if (document.hidden) return;
      if (this.socket) this.ping();
      else this.connectWhenServerIsUp();
    };
    for (const event of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(event, wake, { signal: this.closing.signal });
    }
    this.connect();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.sentAt = performance.now();
  }

  close(): void {
    this.closing.abort();
    this.disconnect();
  }

  private connect(): void {
    this.disconnect();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.socket = socket;
    this.startReplyTimer();
    socket.onopen = () => this.send(this.hello);
    socket.onclose = () => this.reconnect();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "welcome") this.failures = 0;
      this.noteAlive();
      this.listener.onMessage(message);
    };
  }

  private reconnect(): void {
    this.disconnect();
    this.listener.onDrop();
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connectWhenServerIsUp(), wait * (0.5 + Math.random() / 2));
  }

  /** Firefox delays a socket by up to a minute after many have failed, so none is opened to a server that is down. */
  private async connectWhenServerIsUp(): Promise<void> {
    const up = await fetch("/healthz", {
      cache: "no-store",
      signal: AbortSignal.timeout(REPLY_TIMEOUT),
    }).then(
      ({ status }) => status < 500,
      () => false,
    );
    if (this.socket || this.closing.signal.aborted) return;
    if (up) this.connect();
    else this.reconnect();
  }

  private disconnect(): void {
    clearTimeout(this.retry);
    clearTimeout(this.quietTimer);
    this.cancelReplyTimer();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /** Any message shows that the line works, so a busy table needs few pings. */
  private noteAlive(): void {
    this.cancelReplyTimer();
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => this.ping(), PING_AFTER_QUIET);
    if (performance.now() - this.sentAt >= LONGEST_SILENCE) this.ping();
  }

  private ping(): void {
    if (!this.socket) return;
    this.send({ type: "ping" });
    this.startReplyTimer();
  }

  private startReplyTimer(): void {
    this.replyTimer ??= setTimeout(() => this.reconnect(), REPLY_TIMEOUT);
  }

  private cancelReplyTimer(): void {
    clearTimeout(this.replyTimer);
    this.replyTimer = undefined;
  }
}
