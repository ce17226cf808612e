import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

let sockets = [];
let serverUp = true;
let line: Connection;

class Socket {
  static OPEN = 1;
  readyState = 1;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text).type);
  }
  close() {}
  answer(type) {
    this.onmessage({ data: JSON.stringify({ type }) });
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("fetch", async () => (serverUp ? { status: 200 } : Promise.reject(new TypeError())));
  [sockets, serverUp] = [[], true];
  line = new Connection({ type: "hello" }, { onMessage() {}, onDrop() {} });
  sockets[0].onopen();
  sockets[0].answer("welcome");
});

afterEach(() => line.close());

test("no socket is opened during an outage, and one is soon after it", async () => {
  serverUp = false;
  sockets[0].onclose();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(sockets).toHaveLength(1);
  serverUp = true;
  await vi.advanceTimersByTimeAsync(4_000);
  expect(sockets).toHaveLength(2);
});

test("a phone that wakes replaces a socket which looks open but is dead", async () => {
  dispatchEvent(new Event("pageshow"));
  expect(sockets[0].sent).toEqual(["hello", "ping"]);
  await vi.advanceTimersByTimeAsync(5_500);
  expect(sockets).toHaveLength(2);
});

test("a quiet line is pinged every ten seconds, and replaced when a ping gets no answer", async () => {
  await vi.advanceTimersByTimeAsync(10_000);
  sockets[0].answer("pong");
  await vi.advanceTimersByTimeAsync(10_000);
  expect(sockets[0].sent).toEqual(["hello", "ping", "ping"]);
  await vi.advanceTimersByTimeAsync(5_500);
  expect(sockets).toHaveLength(2);
});

test("a phone that only listens to a busy table pings just often enough to be kept", async () => {
  for (let second = 0; second < 60; second++) {
    await vi.advanceTimersByTimeAsync(1_000);
    sockets[0].answer("update");
  }
  expect(sockets[0].sent).toEqual(["hello", "ping", "ping"]);
});

test("several wakings at once open one socket", async () => {
  sockets[0].onclose();
  for (const event of ["pageshow", "online", "visibilitychange"]) dispatchEvent(new Event(event));
  await vi.advanceTimersByTimeAsync(1_000);
  expect(sockets).toHaveLength(2);
});

test("a line that is closed while it waits for the server stays closed", async () => {
  sockets[0].onclose();
  dispatchEvent(new Event("online"));
  line.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(1);
});
