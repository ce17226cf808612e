import type { MemberView, Post, Presence, RoomView, View } from "../wire";

/** Everything that one viewer knows of a room at one moment. */
export interface Snapshot {
  /** This viewer's member id. A table screen has none. */
  you: string | null;
  room: RoomView;
  presence: Presence;
  game: View | null;
  chat: Post[];
  /** The game's channels in which the server would accept a post from this viewer now. */
  may_post: string[];
}

export function memberOf({ room, you }: Pick<Snapshot, "room" | "you">): MemberView | undefined {
  return room.members.find(({ id }) => id === you);
}
