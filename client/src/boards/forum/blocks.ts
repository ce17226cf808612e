/** Divides a thread's entries into what is drawn as one piece. It never changes their order. */
import type { Entry } from "../../wire";
import { closesTheVote } from "./announcements";

export interface Block {
  /** A `post` has the vote that was typed in it. `moves` is a run of other votes and of claims. */
  kind: "post" | "line" | "moves" | "hint" | "news";
  entries: [Entry, ...Entry[]];
}

const KINDS: Record<Entry["kind"], Block["kind"]> = {
  post: "post",
  notice: "post",
  substitution: "line",
  vote: "moves",
  claim: "moves",
  hint: "hint",
  dawn: "news",
  dusk: "news",
  cue: "news",
  death: "news",
  news: "news",
};

export const isDawnOrDusk = ({ kind }: Entry) => kind === "dawn" || kind === "dusk";
/** Its fact is the cue of the phase that it opens. */
export const opensPhase = (entry: Entry) => isDawnOrDusk(entry) || entry.kind === "cue";
export const endsVote = ({ fact }: Entry) => fact !== null && closesTheVote(fact);

function continues({ kind, entries }: Block, entry: Entry): boolean {
  const [first] = entries;
  if (kind === "post") return entry.typed_in === first.post?.number && !first.post.hidden;
  if (kind !== KINDS[entry.kind]) return false;
  if (kind !== "news") return kind === "moves";
  const beginsAnew = endsVote(entry)
    ? !entries.some(endsVote)
    : isDawnOrDusk(entry) && entries.some(isDawnOrDusk);
  return entry.at === first.at && !beginsAnew;
}

/** An entry of a kind that this client doesn't know is left out. */
export function blocksOf(entries: Entry[]): Block[] {
  const blocks: Block[] = [];
  for (const entry of entries.filter(({ kind }) => kind in KINDS)) {
    const last = blocks.at(-1);
    if (last && continues(last, entry)) last.entries.push(entry);
    else blocks.push({ kind: KINDS[entry.kind], entries: [entry] });
  }
  return blocks;
}

export const lastIndex = ({ entries }: Block): number => (entries.at(-1) ?? entries[0]).index;
