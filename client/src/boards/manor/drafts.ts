/** A post or a pick in the making. A day's unsent post outlives the day. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isPublic } from "./channels";
import { plainMarkdown } from "./tally";

const LONGEST_QUOTE = 500;

interface Draft {
  text: string;
  reply: (PostRef & { name: string }) | null;
}

export const BLANK: Draft = { text: "", reply: null };

/** The channel whose composer should take the focus. */
export const summoned = signal<string | null>(null);

/** Each private channel has a draft of its own, so nothing quoted there can reach a public thread. */
const draftName = (game: View, channel: string) => `draft/${isPublic(game, channel) ? "public" : channel}`;

/** The drafts that each connection is sending. A composer may be closed and opened again meanwhile. */
const underway = signal<{ send: unknown; name: string }[]>([]);

export function usePostDraft(game: View, channel: string) {
  const { send } = useRoom();
  const name = draftName(game, channel);
  const [draft, setDraft] = useDraft(name, BLANK);
  const isOwn = (sent: { send: unknown; name: string }) => sent.send === send && sent.name === name;

  /** True once the server has the post on disk. Until then the draft is kept. */
  async function post(): Promise<boolean> {
    const { text, reply } = draft;
    if (underway.peek().some(isOwn) || !text.trim()) return false;
    underway.value = [...underway.peek(), { send, name }];
    const answered = reply && { channel: reply.channel, number: reply.number };
    const posted = await send({ type: "say", channel, text, reply: answered });
    if (posted) setDraft(BLANK);
    underway.value = underway.peek().filter((sent) => !isOwn(sent));
    return posted !== null;
  }
  return { draft, setDraft, post, sending: underway.value.some(isOwn) };
}

/** What has been picked in this phase and not confirmed. It is forgotten once it is the one that stands. */
export function usePick(game: View, standing: string[]): [string[] | null, (pick: string[] | null) => void] {
  const { serial } = game.phase;
  const [kept, keep] = useDraft<{ serial: number; pick: string[] | null } | null>("pick", null);
  const pick = kept?.serial === serial ? kept.pick : null;
  const stands = pick?.join() === standing.join();
  useEffect(() => {
    if (stands) keep(null);
  }, [stands]);
  return [stands ? null : pick, (next) => keep({ serial, pick: next })];
}

/** The passage as a Markdown quotation, less what it quoted itself. */
export function quotation({ name }: Post, passage: string): string {
  const own = passage.replace(/^ *>.*$/gm, "").trim();
  const letters = [...own];
  const cut = letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("")}…` : own;
  return `${`${t("ui.post.wrote", { name: plainMarkdown(name) })}\n${cut}`.replace(/^/gm, "> ")}\n\n`;
}
