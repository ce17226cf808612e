import type { MemberView, Post, Presence, RoomView, View } from "../wire";

/** Everything that one viewer knows of a room at one moment. */
export interface Snapshot {
  /** This viewer's member id. A table screen has none. */
  you: string | null;
  room: RoomView;
  presence: Presence;
  game: View | null;
  chat: Post[];
}

export function memberOf({ room, you }: Pick<Snapshot, "room" | "you">): MemberView | undefined {
  return room.members.find(({ id }) => id === you);
}
