import { useEffect } from "preact/hooks";
import type { Threads } from "../net/threads";
import { formatFact, hasText, nameIn } from "../text/words";
import type { Post } from "../wire";
import { useRoom } from "./context";

/** A channel's id is its kind, and perhaps a hyphen and a value. */
export function channelName(channel: string): string {
  if (hasText(`channels.${channel}.name`)) return nameIn("channels", channel);
  const [kind, ...value] = channel.split("-");
  return formatFact([`${kind}.name`, value.join("-")], "channels");
}

/** A range of a channel's posts, fetched as needed. With no `last`, it grows as posts arrive. */
export function usePostsOf(threads: Threads, channel: string, first: number, last = Infinity): Post[] {
  const end = Math.min(last, threads.length(channel));
  useEffect(() => {
    threads.fetch(channel, first, end);
  }, [channel, first, end, threads.visit.value]);
  return threads.between(channel, first, end);
}

export const usePosts = (channel: string, first: number, last?: number): Post[] =>
  usePostsOf(useRoom().threads, channel, first, last);
