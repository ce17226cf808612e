/** Which of the game's channels a viewer has, and where they may post. */
import { signal } from "@preact/signals";
import { useRoom } from "../../room/context";
import type { View } from "../../wire";
import { listed, MODERATOR, marked, NOTES } from "../nights/seats";

/** The channel that the private rooms must open at, because a button has promised it. */
export const promised = signal<string | null>(null);

export const lineOf = (seat: string) => `line-${seat}`;
export const isLine = (channel: string) => channel.startsWith(lineOf(""));
export const dayThreads = (game: View) => listed(game, "public-channels");
export const isPublic = (game: View, channel: string) => dayThreads(game).includes(channel);

/** The private channels that are in use, as far as this viewer knows. */
const meetings = (game: View) =>
  Object.values(marked<string[]>(game, "hears")).flatMap((heard) => heard ?? []);

export function maySpeak(game: View, channel: string): boolean {
  if (game.ending) return false;
  if (channel === NOTES || isLine(channel)) return true;
  if (game.seat === MODERATOR) return channel === dayThreads(game).at(-1) || meetings(game).includes(channel);
  return listed(game, "speaks", game.seat).includes(channel);
}

export function usePrivateChannels(game: View): { rooms: string[]; lines: string[] } {
  const { threads, isHost } = useRoom();
  const written = Object.keys(threads.summary.value).filter((it) => it !== NOTES && !isPublic(game, it));
  const callers = game.players.map(({ seat }) => seat).filter((seat) => isHost !== (seat === game.seat));
  return {
    rooms: [...new Set([...meetings(game), ...written.filter((it) => !isLine(it))])],
    lines: callers.map(lineOf),
  };
}
