/** Where the posts on screen come from: the game that the room is playing, or a finished game's record. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Threads } from "../../net/threads";
import type { Stretches } from "../../net/timeline";
import type { PostRef, ReadTally, Tally } from "../../wire";
import type { Place } from "./navigation";

export type Tab = "talk" | "act" | "role" | "desk" | "players" | "private";

export interface Forum {
  threads: Threads;
  timeline: Stretches;
  /** The reader's member id. A record has no reader. */
  you: string | null;
  /** The channels that have a composer. */
  writable: string[];
  readTally(at: Pick<ReadTally, "post" | "entry">): Promise<Tally | null>;
  linkTo(post: PostRef): string;
  /** The post that a link leads to, if it is one of this game's. */
  postAt?(link: Pick<URL, "pathname" | "hash">): PostRef | null;
  openTab(tab: Tab): void;
  openThread(place: Place): void;
  openSearch(author?: string | null): void;
}

export const ForumContext = createContext<Forum | null>(null);

export function useForum(): Forum {
  const forum = useContext(ForumContext);
  if (!forum) throw new Error("Posts are drawn only inside a forum.");
  return forum;
}
