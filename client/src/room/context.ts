import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "./session";
import { memberOf } from "./snapshot";

export type SheetName = "invite" | "roles" | "chat" | "host" | "menu" | "setup" | "deck";

export const RoomContext = createContext<{
  session: Session;
  openSheet(name: SheetName | null): void;
} | null>(null);

/** What this viewer knows of the room, and how they act on it. */
export function useRoom() {
  const context = useContext(RoomContext);
  const known = context?.session.shown.value;
  if (!context || !known) throw new Error("This is drawn only inside a room.");
  const { room, you } = known;
  const movedOn = context.session.left.value !== null;
  return {
    ...known,
    me: memberOf(known),
    mayPost: known.may_post,
    isHost: you === room.host,
    isTable: you === null,
    hostName: room.members.find(({ id }) => id === room.host)?.name ?? "",
    /** The room has put this finished game away, and `ahead` is what it is doing now. */
    movedOn,
    ahead: movedOn ? context.session.known.value : null,
    moveOn: context.session.moveOn,
    connected: context.session.connected.value,
    threads: context.session.threads,
    send: context.session.send,
    ping: context.session.ping,
    openSheet: context.openSheet,
    closeSheet: () => context.openSheet(null),
  };
}
