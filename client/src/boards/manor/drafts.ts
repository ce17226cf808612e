/** A post in the making. It outlives a reload, and a day's draft outlives the day. */
import { signal } from "@preact/signals";
import { t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isPublic } from "./channels";
import { plainMarkdown } from "./tally";
import { useJotting } from "./visit";

const LONGEST_QUOTE = 500;

interface Draft {
  text: string;
  reply: (PostRef & { name: string }) | null;
}

export const BLANK: Draft = { text: "", reply: null };

/** The channel whose composer should take the focus. */
export const summoned = signal<string | null>(null);

/** Each private channel has a draft of its own, so nothing quoted there can reach a public thread. */
export const useDraft = (game: View, channel: string) =>
  useJotting(`draft/${isPublic(game, channel) ? "public" : channel}`, BLANK);

/** The passage as a Markdown quotation, less what it quoted itself. */
export function quotation({ name }: Post, passage: string): string {
  const own = passage.replace(/^ *>.*$/gm, "").trim();
  const letters = [...own];
  const cut = letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("")}…` : own;
  return `${`${t("ui.post.wrote", { name: plainMarkdown(name) })}\n${cut}`.replace(/^/gm, "> ")}\n\n`;
}
