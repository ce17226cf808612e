/** The addresses that a room's page links to, or gives out. */
import type { RoomView } from "../wire";

/** Where other devices reach the server. The host's own page may be at another address, such as localhost. */
export const publicOrigin = (room: RoomView): string => new URL(room.link).origin;

export const personalLink = (room: RoomView, token: string): string =>
  `${publicOrigin(room)}/room/${room.id}#token=${token}`;

/** A replay's page, with the way back to this room. */
export const replayPath = (room: RoomView, replay: string): string => `/replay/${replay}?from=${room.code}`;
