/** Where the posts on screen come from: the game that the room is playing, or a finished game's record. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Search, Threads } from "../../net/threads";
import { usePostsOf } from "../../room/channels";
import type { Page, Post, PostRef } from "../../wire";

export interface Source {
  threads: Threads;
  /** The reader's member id, in a room. */
  you: string | null;
  read(search: Search): Promise<Page | null>;
  linkTo(post: PostRef): string;
  /** The post that a link leads to, if it is one of this game's. */
  postAt(link: Pick<URL, "pathname" | "hash">): PostRef | null;
}

export const SourceContext = createContext<Source | null>(null);

export function useSource(): Source {
  const source = useContext(SourceContext);
  if (!source) throw new Error("Posts are drawn only where there are threads.");
  return source;
}

/** A stretch of a channel, fetched as needed. */
export const useStretch = (channel: string, first: number, last: number): Post[] =>
  usePostsOf(useSource().threads, channel, first, last);
