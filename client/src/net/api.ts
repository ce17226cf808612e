import type { Entries } from "../text/template";
import type { Fact } from "../text/words";
import type {
  AboutServer,
  Belief,
  CheckedSetUp,
  Face,
  Guide,
  Hindsight,
  PendingTicket,
  Problem,
  Reading,
  RoomSummary,
  Rulebook,
  Ticket,
  View,
} from "../wire";
import { thisDevice } from "./device";
import { hostKey } from "./server";

export class Refusal extends Error {
  constructor(readonly reason: Fact) {
    super(reason.join(" "));
  }
}

/** Why something failed, as a fact under `refusals`. Anything but a refusal is a fault, and goes to the console. */
export function reasonFor(error: unknown): Fact {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return ["unreachable"];
}

export const isRefusal = (error: unknown, ...kinds: string[]): boolean =>
  kinds.includes(reasonFor(error)[0] ?? "");

/** After one of these, the same request may yet succeed. */
export const TEMPORARY_REFUSALS = ["unreachable", "too-fast", "not-saved", "unconfirmed", "server-fault"];

function unreachable(): never {
  throw new Refusal(["unreachable"]);
}

export async function request<T>(path: string, body?: object): Promise<T> {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api/${path}`, body ? post : {}).catch(unreachable);
  const reply = await response.json().catch(unreachable);
  if (!response.ok) throw new Refusal((reply as Problem).reason);
  return reply;
}

export const api = {
  server: () => request<AboutServer>("server"),
  languages: () => request<string[]>("languages"),
  text: (language: string) => request<Entries>(`text/${language}`),
  guides: () => request<Guide[]>("rules"),
  rulebook: (rules: string, language: string, chosen: Record<string, string>) =>
    request<Rulebook>(`rules/${encodeURIComponent(rules)}?${new URLSearchParams({ language, ...chosen })}`),
  create: (name: string, rules: string, password: string) =>
    request<Ticket>("rooms", { name, rules, password, host_key: hostKey.peek() }),
  roomSummary: (room: string) => request<RoomSummary>(`rooms/${room}`),
  join: (room: string, name: string, password: string) =>
    request<Ticket>(`rooms/${room}/members`, { name, password }),
  claimSeat: (room: string, key: string, keepOthers = false) =>
    request<Ticket>(`rooms/${room}/seats`, { key, device: thisDevice(), keep_others: keepOthers }),
  requestSeat: (room: string, name: string, password: string) =>
    request<PendingTicket>(`rooms/${room}/requests`, {
      name,
      password,
      device: thisDevice(),
      host_key: hostKey.peek(),
    }),
  checkToken: (room: string, token: string) =>
    request<Ticket>(`rooms/${room}/ticket`, { token, device: thisDevice() }),
  spareTickets: () => request<Ticket[]>("spare-tickets"),
  keepSpareTickets: (tickets: Ticket[]) =>
    request(
      "spare-tickets",
      tickets.map(({ room, code, token }) => [room, code, token]),
    ),
  checkSetUp: (rules: string, file: File) =>
    request<CheckedSetUp>(`rules/${rules}/set-up?name=${encodeURIComponent(file.name)}`, file),
  balance: (room: string, players: number) => request<Reading>(`rooms/${room}/balance?players=${players}`),
  beliefs: (replay: string) => request<Belief[]>(`replays/${replay}/beliefs`),
  hindsight: (replay: string, seat: string) => request<Hindsight[]>(`replays/${replay}/beliefs/${seat}`),
  faces: (replay: string) => request<Record<string, Face>>(`replays/${replay}/faces`),
  replay: (id: string) => request<View>(`replays/${id}`),
};
