/** The tickets that let this browser back into its rooms, newest first. */
import { storedSignal } from "../storage";
import type { Ticket } from "../wire";

const MOST_TICKETS = 20;
const MOST_KEPT_ROOMS = 50;

export const tickets = storedSignal<Ticket[]>("tickets", []);
/** The ids of the kept rooms among them, whose tickets are the last to be pushed out. */
const keptRooms = storedSignal<string[]>("kept-rooms", []);
export const lastName = storedSignal("name", "");

export function ticketFor(codeOrId: string): Ticket | undefined {
  return tickets.value.find(({ room, code }) => room === codeOrId || code === codeOrId);
}

export function keepTicket(ticket: Ticket): void {
  const others = tickets.value.filter(({ room }) => room !== ticket.room);
  // If every one is for a kept room, -1 is the oldest.
  const spare = others.map(({ room }) => keptRooms.value.includes(room)).lastIndexOf(false);
  if (others.length >= MOST_TICKETS) others.splice(spare, 1);
  tickets.value = [ticket, ...others];
}

export function dropTicket(ticket: Ticket): void {
  tickets.value = tickets.value.filter(({ token }) => token !== ticket.token);
}

export function noteKept(room: string, kept: boolean): void {
  const others = keptRooms.peek().filter((it) => it !== room);
  keptRooms.value = kept ? [room, ...others].slice(0, MOST_KEPT_ROOMS) : others;
}
