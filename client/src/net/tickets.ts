/** The tickets that let this browser back into its rooms, newest first. */
import { storedSignal } from "../storage";
import type { Ticket } from "../wire";

const MOST_KEPT = 20;

export const tickets = storedSignal<Ticket[]>("tickets", []);
export const lastName = storedSignal("name", "");

export function ticketFor(codeOrId: string): Ticket | undefined {
  return tickets.value.find(({ room, code }) => room === codeOrId || code === codeOrId);
}

export function keepTicket(ticket: Ticket): void {
  tickets.value = [ticket, ...tickets.value.filter(({ room }) => room !== ticket.room)].slice(0, MOST_KEPT);
}

export function dropTicket(ticket: Ticket): void {
  tickets.value = tickets.value.filter(({ token }) => token !== ticket.token);
}
