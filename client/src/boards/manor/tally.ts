/** The day's vote, counted from the public marks, and written out for pasting elsewhere. */
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";
import { living, marked, numbered } from "../nights/table";

interface Ballot {
  day: number;
  voter: string;
  /** Empty for a withdrawal. */
  choice: string;
}

export const history = (game: View): Ballot[] =>
  numbered(game, "history").map(([day, , voter = "", choice = ""]) => ({ day: Number(day), voter, choice }));

export function tally(game: View) {
  const votes = marked(game, "vote");
  const inTurn = history(game).map(({ voter }) => voter);
  const voters = living(game).sort((one, other) => inTurn.lastIndexOf(one) - inTurn.lastIndexOf(other));
  const options = [...new Set(voters.flatMap((voter) => votes[voter] ?? []))];
  return {
    piles: options
      .map((option) => ({ option, voters: voters.filter((voter) => votes[voter] === option) }))
      .sort((one, other) => other.voters.length - one.voters.length),
    silent: living(game).filter((seat) => !votes[seat]),
    needed: marked<number>(game, "needed").table ?? 0,
  };
}

const NO_WIDTH = "\u200b";
/** A forum would ping whoever follows an @, whatever is escaped. */
const unpinged = (text: string) => text.replaceAll("@", `@${NO_WIDTH}`);

export const plainMarkdown = (text: string) => text.replace(/[\\`*_[\]()<>#|~&!:]/g, "\\$&");

export const FORMS = {
  markdown: {
    plain: (text: string) => unpinged(plainMarkdown(text)),
    bold: (text: string) => `**${text}**`,
    list: (items: string[]) => ["", ...items.map((item) => `- ${item}`), ""],
  },
  // BBCode has no escape that every forum knows, so brackets become their full-width twins.
  bbcode: {
    plain: (text: string) => unpinged(text.replaceAll("[", "［").replaceAll("]", "］")),
    bold: (text: string) => `[b]${text}[/b]`,
    list: (items: string[]) => ["[list]", ...items.map((item) => `[*]${item}`), "[/list]"],
  },
};

export function writtenTally(game: View, { plain, bold, list }: typeof FORMS.markdown): string {
  const { piles, silent, needed } = tally(game);
  const names = (seats: string[]) => seats.map((seat) => plain(placeName(seat))).join(t("list.comma"));
  const line = (head: string, seats: string[]) =>
    t("ui.vote.line", { head, count: seats.length, names: names(seats) });
  return [
    bold(t("ui.vote.heading", { day: game.phase.day })),
    ...list([
      ...piles.map(({ option, voters }) => line(bold(names([option])), voters)),
      ...(silent.length ? [line(t("ui.vote.silent"), silent)] : []),
    ]),
    t("ui.vote.needed", { needed, living: living(game).length }),
  ].join("\n");
}
