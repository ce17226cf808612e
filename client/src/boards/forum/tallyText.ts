/** Writes a tally out as Markdown or BBCode, for pasting into another forum. */
import { t } from "../../text/words";
import type { View } from "../../wire";
import type { Count } from "./votes";
import { nameInCount, threshold, votersOf } from "./votes";

const ZERO_WIDTH_SPACE = "\u200b";

/** Other forums notify whoever is named after an @, even when it is escaped. */
const withoutPings = (text: string) => text.replaceAll("@", `@${ZERO_WIDTH_SPACE}`);

export const escapeMarkdown = (text: string) => text.replace(/[\\`*_[\]()<>#|~&!:]/g, "\\$&");

export const TALLY_FORMATS = {
  markdown: {
    plain: (text: string) => withoutPings(escapeMarkdown(text)),
    bold: (text: string) => `**${text}**`,
    list: (items: string[]) => ["", ...items.map((item) => `- ${item}`), ""],
  },
  // BBCode has no escape that every forum knows, so brackets become their full-width forms.
  bbcode: {
    plain: (text: string) => withoutPings(text.replaceAll("[", "［").replaceAll("]", "］")),
    bold: (text: string) => `[b]${text}[/b]`,
    list: (items: string[]) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"],
  },
};

export function formatTally(
  game: View,
  count: Count,
  heading: string,
  { plain, bold, list }: typeof TALLY_FORMATS.markdown,
): string {
  const { groups, notVoting, secret } = count;
  const line = (head: string, names: string[], count = names.length) =>
    t("ui.vote.line", { head, count, names: names.map(plain).join(t("list.comma")) });
  const silent = notVoting.map((seat) => nameInCount(count, seat));
  return [
    bold(heading),
    ...list([
      ...groups.map((it) =>
        line(bold(plain(nameInCount(count, it.option))), votersOf(game, count, it), it.votes),
      ),
      ...(silent.length && !secret ? [line(t("ui.vote.silent"), silent)] : []),
    ]),
    threshold(count),
  ].join("\n");
}
