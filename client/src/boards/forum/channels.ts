/** Which of the game's channels a viewer has. */
import { signal } from "@preact/signals";
import { mark, marks } from "../../net/marks";
import { useRoom } from "../../room/context";
import type { PostRef, View } from "../../wire";
import { NOTES } from "../nights/seats";
import type { Place } from "./navigation";

/** The channel at which the private tab must open next. */
export const requestedChannel = signal<string | null>(null);

/** The place at which a private channel must open next. */
export const requestedPost = signal<Place | null>(null);

/** A line is the channel between one seat and the host. */
export const lineOf = (seat: string) => `line-${seat}`;
export const isLine = (channel: string) => channel.startsWith(lineOf(""));

export const FIRST_THREAD = "day-1";
export const dayThreads = (game: View) => mark(game, "public-channels");
/** A game that opens at night shows its first thread, closed, before the server has listed it. */
export const latestThread = (game: View) => dayThreads(game).at(-1) ?? FIRST_THREAD;
export const threadOf = (day: number) => `day-${day}`;
export const dayOf = (thread: string) => Number(thread.split("-")[1]);
export const isPublic = (game: View, channel: string) => dayThreads(game).includes(channel);
export const isEarlierDay = (game: View, channel: string) => dayThreads(game).slice(0, -1).includes(channel);

export const isSamePost = (one: PostRef, other: PostRef) =>
  one.channel === other.channel && one.number === other.number;

export function usePrivateChannels(game: View): { groups: string[]; lines: string[] } {
  const { threads, isHost } = useRoom();
  const heard = Object.values(marks(game, "hears")).flatMap((channels) => channels ?? []);
  const written = Object.keys(threads.summary.value).filter((it) => it !== NOTES && !isPublic(game, it));
  // The host has a line to every other seat, and a player has only their own.
  const seats = game.players.map(({ seat }) => seat).filter((seat) => isHost !== (seat === game.seat));
  return {
    groups: [...new Set([...heard, ...written.filter((it) => !isLine(it))])],
    lines: [...new Set([...seats.map(lineOf), ...written.filter((it) => it === lineOf(game.seat ?? ""))])],
  };
}
