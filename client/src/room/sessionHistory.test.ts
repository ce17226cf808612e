import { expect, test, vi } from "vitest";
import { blankView } from "../net/fold";
import { Session } from "./session";

let server: { onMessage(message: object): Promise<void>; onDrop(): Promise<void> };
let asked: { votes: number; journal: number }[] = [];
vi.mock("../net/connection", () => ({
  Connection: class {
    constructor(_, listener) {
      server = listener;
    }
    send = (query) => asked.push(query);
    close() {}
  },
}));

const RULES = { rulebook: { text: {}, guide: { roles: [] } }, board: { deck: () => [] } };
const ROOM = { rules: "any", games: 1, members: [], plan: { deck: [] } };
const vote = (number: number) => ["1", "day", "s1", `s${number}`];
const told = (number: number) => ({ type: "told", seat: null, fact: ["hint", `${number}`] });
const cast = (number: number) => ({
  type: "marked",
  mark: "history",
  place: `${number}`,
  value: vote(number),
});

/** It holds the first vote and the first hint, of this many of each. */
const welcome = (length: number, seat = "s1") => ({
  type: "welcome",
  now: 0,
  you: "m1",
  room: ROOM,
  game: { ...blankView(seat), rules: "any", marks: { history: { 0: vote(0) } }, journal: [told(0)] },
  chat: [],
  threads: {},
  may_post: [],
  lengths: { votes: length, journal: length },
});

/** Waits for a query, checks where it starts, and answers it. */
async function answer(from: number, reply: number[] | object): Promise<void> {
  await vi.waitFor(() => expect(asked).toHaveLength(1), { interval: 1 });
  expect(asked.pop()).toMatchObject({ type: "read-history", game: 1, votes: from, journal: from });
  const page = Array.isArray(reply)
    ? { type: "history", votes: reply.map(vote), journal: reply.map(told) }
    : reply;
  server.onMessage({ id: "history", ...page });
}

function open(): Session {
  asked = [];
  return new Session("room", "token", async () => RULES);
}

const votesOf = (session: Session) => Object.values(session.latest.value.game.marks.history);

test("a welcome is shown once its history is whole, and what came meanwhile is applied once", async () => {
  const session = open();
  server.onMessage(welcome(3));
  const updated = server.onMessage({ type: "update", events: [cast(3), told(3)] });
  await answer(1, [1]);
  await answer(2, { type: "refused", reason: ["too-fast"] });
  expect(session.latest.value).toBeNull();
  await answer(2, [2, 3]);
  await updated;
  expect(votesOf(session)).toEqual([0, 1, 2, 3].map(vote));
  expect(session.latest.value.game.journal).toEqual([0, 1, 2, 3].map(told));
});

test.each([
  ["s1", 2],
  ["s2", 1],
])("after a reconnect in seat %s, the history is fetched from %i", async (seat, from) => {
  const session = open();
  await Promise.all([server.onMessage(welcome(2)), answer(1, [1])]);
  await server.onDrop();
  await Promise.all([server.onMessage(welcome(3, seat)), answer(from, [1, 2].slice(from - 1))]);
  expect(votesOf(session)).toEqual([0, 1, 2].map(vote));
});

test("a welcome that is cut short leaves no gap, and holds up nothing", async () => {
  const session = open();
  await Promise.all([server.onMessage(welcome(2)), answer(1, [1])]);
  await server.onDrop();
  server.onMessage(welcome(4));
  server.onMessage({ type: "update", events: [cast(4)] });
  await answer(2, [2]);
  await server.onDrop();
  expect(votesOf(session)).toEqual([0, 1].map(vote));
  expect(session.connected.value).toBe(false);
});
