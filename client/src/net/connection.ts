/** A WebSocket that keeps itself open. A phone that wakes may report a dead socket as open, so silence counts. */
import type { ClientMessage, Hello, ServerMessage } from "../wire";

const PING_EVERY = 10_000;
const PATIENCE = 5_000;
const LONGEST_WAIT = 4_000;

interface Listener {
  heard(message: ServerMessage): void;
  dropped(): void;
}

export class Connection {
  private socket: WebSocket | null = null;
  private failures = 0;
  private retry?: number;
  private silence?: number;
  private readonly heartbeat = setInterval(() => this.ping(), PING_EVERY);
  private readonly closing = new AbortController();

  constructor(
    private readonly hello: Hello,
    private readonly listener: Listener,
  ) {
    const wake = () => {
      if (document.hidden) return;
      if (this.socket) this.ping();
      else this.dialOnceUp();
    };
    for (const event of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(event, wake, { signal: this.closing.signal });
    }
    this.dial();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  private dial(): void {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.socket = socket;
    this.expectReply();
    socket.onopen = () => this.send(this.hello);
    socket.onclose = () => this.redial();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "welcome") this.failures = 0;
      this.stopExpecting();
      this.listener.heard(message);
    };
  }

  private redial(): void {
    this.hangUp();
    this.listener.dropped();
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.dialOnceUp(), wait * (0.5 + Math.random() / 2));
  }

  /** Firefox delays a socket by up to a minute after many have failed, so none is opened to a server that is down. */
  private async dialOnceUp(): Promise<void> {
    const up = await fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) }).then(
      ({ status }) => status < 500,
      () => false,
    );
    if (this.socket || this.closing.signal.aborted) return;
    if (up) this.dial();
    else this.redial();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.stopExpecting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private ping(): void {
    if (!this.socket) return;
    this.send({ type: "ping" });
    this.expectReply();
  }

  private expectReply(): void {
    this.silence ??= setTimeout(() => this.redial(), PATIENCE);
  }

  private stopExpecting(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }
}
