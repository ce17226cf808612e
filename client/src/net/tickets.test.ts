import { expect, test } from "vitest";
import { keepTicket, noteKept, tickets } from "./tickets";

test("newer rooms never push out the ticket to a kept room", () => {
  noteKept("room-0", true);
  for (let number = 0; number < 30; number++) keepTicket({ room: `room-${number}`, code: "", token: "" });
  const rooms = tickets.value.map(({ room }) => room);
  expect([rooms.length, rooms[0], rooms.at(-2), rooms.at(-1)]).toEqual([20, "room-29", "room-11", "room-0"]);
});
