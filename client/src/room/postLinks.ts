/** Links to posts. Every game numbers its posts afresh, so a link names its game too. */
import { address, redirect } from "../router";
import type { PostRef, RoomView } from "../wire";

export interface PostLink extends PostRef {
  /** The game's number in its room. A replay's address needs none, and the first release wrote none. */
  game: number | null;
}

export const postHash = ({ channel, number }: PostRef, game?: number) =>
  `#post=${channel}.${number}${game ? `&game=${game}` : ""}`;

export function linkedPost(hash: string): PostLink | null {
  const [, channel, number, game] = /^#post=([\w-]+)\.(\d{1,9})(?:&game=(\d{1,9}))?$/.exec(hash) ?? [];
  return channel ? { channel, number: Number(number), game: game ? Number(game) : null } : null;
}

/** The number of the game that a link to this room means, or null if it could be any of several. */
export const gameOf = (link: PostLink, room: Pick<RoomView, "games">): number | null =>
  link.game ?? (room.games <= 1 ? 1 : null);

/** The post that a link to this room names, if it is one of the latest game's. */
export function currentPost(hash: string, room: Pick<RoomView, "games">): PostLink | null {
  const link = linkedPost(hash);
  return link && gameOf(link, room) === room.games ? link : null;
}

/** Takes a link out of the address, unless another has just been pasted over it. */
export function forgetLink(): void {
  const { pathname, search, hash } = address.peek();
  if (hash === location.hash) redirect(pathname + search);
}
