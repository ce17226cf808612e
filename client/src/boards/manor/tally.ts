/** The day's vote, counted from the public marks, and written out for pasting elsewhere. */
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";
import { living, numbered } from "../nights/seats";
import { closesTheVote } from "./announcements";

interface Ballot {
  day: number;
  voter: string;
  /** Empty for a withdrawal. */
  choice: string;
}

export const history = (game: View): Ballot[] =>
  numbered(game, "history").map(([day, , voter = "", choice = ""]) => ({ day: Number(day), voter, choice }));

export interface Count {
  /** The largest first, each with its voters in the order that they came. */
  piles: { option: string; voters: string[] }[];
  silent: string[];
  needed: number;
}

function count(game: View, day: number, electors: string[]): Count {
  const ballots = history(game).filter((ballot) => ballot.day === day && electors.includes(ballot.voter));
  const standing = ballots.filter(
    ({ voter, choice }, index) => choice && !ballots.slice(index + 1).some((later) => later.voter === voter),
  );
  const votersFor = (option: string) =>
    standing.flatMap(({ voter, choice }) => (choice === option ? voter : []));
  return {
    piles: [...new Set(standing.map(({ choice }) => choice))]
      .map((option) => ({ option, voters: votersFor(option) }))
      .sort((one, other) => other.voters.length - one.voters.length),
    silent: electors.filter((seat) => !standing.some(({ voter }) => voter === seat)),
    needed: Math.floor(electors.length / 2) + 1,
  };
}

export const tally = (game: View): Count => count(game, game.phase.day, living(game));

/** The count with which a day ended, or null if it hasn't come to one. */
export function finalCount(game: View, day: number): Count | null {
  const closed = game.journal.findIndex((told) => told.day === day && closesTheVote(told));
  if (closed < 0) return null;
  const dead = game.journal
    .slice(0, closed)
    .flatMap(({ fact: [kind, seat] }) => (kind === "died" ? seat : []));
  const electors = game.players.map(({ seat }) => seat).filter((seat) => !dead.includes(seat));
  return count(game, day, electors);
}

/** Whether the viewer's vote for this option would end the day there and then. */
export function endsTheDay(game: View, option: string): boolean {
  const { piles, needed } = tally(game);
  const others = piles.find((pile) => pile.option === option)?.voters.filter((seat) => seat !== game.seat);
  const mayEnd = Boolean(game.options.majority_ends_day && game.clock?.deadline && !game.clock.earliest);
  return mayEnd && (others?.length ?? 0) + 1 >= needed;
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
