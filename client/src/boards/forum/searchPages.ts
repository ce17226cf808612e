/** Reads a search's results from the timeline, a page at a time. */
import type { ReadPage } from "../../net/timeline";
import type { Entry, EntryRef } from "../../wire";
import type { Query } from "./navigation";

const PAGE_SIZE = 30;

/** The kinds that a search offers, each with the kinds of entry that it finds. */
export const KINDS: Record<string, Entry["kind"][]> = {
  post: ["post"],
  vote: ["vote"],
  claim: ["claim"],
  hint: ["hint"],
  news: ["dawn", "dusk", "cue", "death", "news", "substitution", "notice"],
};

export interface Found {
  /** The latest comes first. */
  entries: Entry[];
  /** Where reading stopped, and whether there is anything before that. */
  before?: EntryRef;
  more: boolean;
}

export const NOTHING_YET: Found = { entries: [], more: true };

/** The server searches all that the reader may see, so what is in other channels is dropped here. */
export async function findMore(
  read: ReadPage,
  { words, author, day, kind }: Query,
  channels: string[],
  found: Found,
  wanted: number,
): Promise<Found | null> {
  const filters = {
    search: words,
    author,
    day: day ? Number(day) : null,
    kinds: KINDS[kind ?? ""],
    channel: channels.length === 1 ? channels[0] : null,
  };
  let { entries, before, more } = found;
  while (more && entries.length < wanted) {
    const page = await read({ ...filters, before, count: PAGE_SIZE });
    if (!page) return null;
    const [oldest] = page.entries;
    entries = [...entries, ...page.entries.filter(({ channel }) => channels.includes(channel)).reverse()];
    before = oldest && { channel: oldest.channel, index: oldest.index };
    more = page.earlier && Boolean(oldest);
  }
  return { entries, before, more };
}
