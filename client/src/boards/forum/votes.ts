/** Counts the day's vote from the public marks, and writes it out for pasting elsewhere. */

import { readFact } from "../../net/facts";
import { mark } from "../../net/marks";
import { placeName, t } from "../../text/words";
import type { View } from "../../wire";
import { living, voteHistory } from "../nights/seats";
import { closesTheVote } from "./announcements";

export interface Count {
  /** The options that have votes, the largest first. Each lists its voters in the order that they voted. */
  groups: { option: string; voters: string[] }[];
  notVoting: string[];
  needed: number;
}

function count(game: View, day: number, phase: string, voters: string[]): Count {
  const ballots = voteHistory(game).filter(
    (it) => it.day === day && it.phase === phase && voters.includes(it.voter),
  );
  const standing = ballots.filter(
    ({ voter, choice }, index) => choice && !ballots.slice(index + 1).some((later) => later.voter === voter),
  );
  const votersFor = (option: string) =>
    standing.flatMap(({ voter, choice }) => (choice === option ? voter : []));
  return {
    groups: [...new Set(standing.map(({ choice }) => choice))]
      .map((option) => ({ option, voters: votersFor(option) }))
      .sort((one, other) => other.voters.length - one.voters.length),
    notVoting: voters.filter((seat) => !standing.some(({ voter }) => voter === seat)),
    needed: Math.floor(voters.length / 2) + 1,
  };
}

export function tally(game: View): Count {
  const counted = count(game, game.phase.day, game.phase.name, living(game));
  return { ...counted, needed: mark(game, "needed") || counted.needed };
}

/** The count with which a day ended, or null if its vote has not closed. */
export function finalCount(game: View, day: number): Count | null {
  const closed = game.journal.findIndex((told) => told.day === day && closesTheVote(told.fact));
  if (closed < 0) return null;
  const dead = game.journal.slice(0, closed).flatMap(({ fact }) => readFact(fact, "died")?.player ?? []);
  const voters = game.players.map(({ seat }) => seat).filter((seat) => !dead.includes(seat));
  return count(game, day, game.journal[closed]?.phase ?? "", voters);
}

/** Whether the viewer's vote for this option would end the day at once. */
export function endsTheDay(game: View, option: string): boolean {
  const { groups, needed } = tally(game);
  const others = groups.find((group) => group.option === option)?.voters.filter((seat) => seat !== game.seat);
  const mayEnd = Boolean(game.options.majority_ends_day && game.clock?.deadline && !game.clock.earliest);
  return mayEnd && (others?.length ?? 0) + 1 >= needed;
}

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

export function formatTally(game: View, { plain, bold, list }: typeof TALLY_FORMATS.markdown): string {
  const { groups, notVoting, needed } = tally(game);
  const names = (seats: string[]) => seats.map((seat) => plain(placeName(seat))).join(t("list.comma"));
  const line = (head: string, seats: string[]) =>
    t("ui.vote.line", { head, count: seats.length, names: names(seats) });
  return [
    bold(t("ui.vote.heading", { day: game.phase.day })),
    ...list([
      ...groups.map(({ option, voters }) => line(bold(names([option])), voters)),
      ...(notVoting.length ? [line(t("ui.vote.silent"), notVoting)] : []),
    ]),
    t("ui.vote.needed", { needed, living: living(game).length }),
  ].join("\n");
}
