/** A copy of the tickets that the server keeps in a cookie, for a browser that clears a page's own storage. */
import { signal } from "@preact/signals";
import { api } from "../net/api";
import { tickets } from "../net/tickets";

/** False until a browser with no tickets has looked for the copy. */
export const ticketsKnown = signal(tickets.peek().length > 0);

async function mirror(): Promise<void> {
  if (!ticketsKnown.peek()) {
    const spare = await api.spareTickets().catch(() => []);
    const own = tickets.peek();
    tickets.value = [...own, ...spare.filter(({ room }) => own.every((ticket) => ticket.room !== room))];
    ticketsKnown.value = true;
  }
  // One at a time, so that the latest list is the one that stays.
  let sending: Promise<unknown> = Promise.resolve();
  let sent = "[]";
  tickets.subscribe((latest) => {
    const text = JSON.stringify(latest);
    if (text !== sent) sending = sending.then(() => api.keepSpareTickets(latest)).catch(() => {});
    sent = text;
  });
}

mirror();
