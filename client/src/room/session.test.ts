import { beforeEach, expect, test, vi } from "vitest";
import { Session } from "./session";

let server: { onMessage(message: object): Promise<void> };
vi.mock("../net/connection", () => ({
  Connection: class {
    constructor(_, listener) {
      server = listener;
    }
    close() {}
  },
}));

const RULES = { rulebook: { text: {}, guide: { roles: [] } }, board: { deck: () => [] } };
const ROOM = { rules: "any", games: 0, members: [], plan: { deck: [], variants: [] } };
const WELCOME = {
  type: "welcome",
  now: 0,
  you: "m1",
  room: ROOM,
  game: null,
  chat: [],
  threads: {},
  may_post: ["notes"],
};

let session: Session;
beforeEach(async () => {
  session = new Session("room", "token", async () => RULES);
  await server.onMessage(WELCOME);
});

test("an unknown message or event is ignored", async () => {
  await server.onMessage({ type: "weather" });
  await server.onMessage({ type: "update", events: [{ type: "eclipsed" }] });
  expect(session.endReason.value).toBeNull();
  expect(session.latest.value).toMatchObject({ room: ROOM, game: null });
});

test("the channels to post in stay until the server lists others", async () => {
  await server.onMessage({ type: "update" });
  expect(session.latest.value.may_post).toEqual(["notes"]);
  await server.onMessage({ type: "update", may_post: [] });
  expect(session.latest.value.may_post).toEqual([]);
});

test("a fault of the client's own goes to the console", async () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => {});
  const fault = new Error("A bug");
  session = new Session("room", "token", () => Promise.reject(fault));
  await server.onMessage(WELCOME);
  expect(report).toHaveBeenCalledWith(fault);
  expect(session.endReason.value).toEqual(["unreachable"]);
});
