/** The server keeps a copy of the tickets in a cookie, in case the browser clears the page's storage. */
import { signal } from "@preact/signals";
import { api } from "../net/api";
import { deviceSecret } from "../net/device";
import { tickets } from "../net/tickets";

/** False until a browser with no tickets has looked for the copy. */
export const ticketsKnown = signal(tickets.peek().length > 0);

async function mirror(): Promise<void> {
  if (!ticketsKnown.peek()) {
    const kept = await api.spareTickets().catch(() => []);
    const spare = kept.filter(({ room }) => room);
    deviceSecret.value = kept.find(({ room }) => !room)?.token ?? deviceSecret.peek();
    const own = tickets.peek();
    tickets.value = [...own, ...spare.filter(({ room }) => own.every((ticket) => ticket.room !== room))];
    ticketsKnown.value = true;
  }
  // Lists are sent one at a time, so that the server ends up with the latest.
  let sending: Promise<unknown> = Promise.resolve();
  let sent = "[]";
  tickets.subscribe((latest) => {
    const text = JSON.stringify(latest);
    // The device's secret goes along as a ticket to no room. Without it, this would seem a second device.
    const all = latest.length ? [...latest, { room: "", code: "", token: deviceSecret.peek() }] : [];
    if (text !== sent) sending = sending.then(() => api.keepSpareTickets(all)).catch(() => {});
    sent = text;
  });
}

mirror();
