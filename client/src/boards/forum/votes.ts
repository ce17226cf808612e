/** Groups a day's votes, and writes them out for pasting elsewhere. */

import { mark } from "../../net/marks";
import type { Entries } from "../../text/template";
import { placeName, t } from "../../text/words";
import type { Tally, View } from "../../wire";
import { living, voteHistory, voterName } from "../nights/seats";

export interface Count {
  day: number;
  /** The options that have votes, the largest first. Each lists its voters in the order that they voted. */
  groups: { option: string; voters: string[] }[];
  notVoting: string[];
  needed: number;
  living: number;
  /** The names at that moment, where they may differ from those of today. */
  names: Entries;
}

export function countOf({ day, votes, living, needed, names }: Omit<Tally, "closed">): Count {
  const votersFor = (option: string) => votes.flatMap(([voter, choice]) => (choice === option ? voter : []));
  return {
    day,
    groups: [...new Set(votes.map(([, choice]) => choice))]
      .map((option) => ({ option, voters: votersFor(option) }))
      .sort((one, other) => other.voters.length - one.voters.length),
    notVoting: living.filter((seat) => !votes.some(([voter]) => voter === seat)),
    needed,
    living: living.length,
    names,
  };
}

/** Today's count, from the public marks. */
export function tally(game: View): Count {
  const [{ day, name }, voters] = [game.phase, living(game)];
  const ballots = voteHistory(game).filter(
    (it) => it.day === day && it.phase === name && voters.includes(it.voter),
  );
  const votes = ballots
    .filter(
      ({ voter, choice }, index) =>
        choice && !ballots.slice(index + 1).some((later) => later.voter === voter),
    )
    .map(({ voter, choice }): [string, string] => [voter, choice]);
  const needed = mark(game, "needed") || Math.floor(voters.length / 2) + 1;
  return countOf({ day, votes, living: voters, needed, names: {} });
}

export const nameInCount = ({ names }: Count, place: string) => names[place] ?? placeName(place);

export const votersOf = (game: View, { day, names }: Count, { option, voters }: Count["groups"][number]) =>
  voters.map((voter) => voterName(game, { day, voter, choice: option }, names));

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

export function formatTally(
  game: View,
  count: Count,
  heading: string,
  { plain, bold, list }: typeof TALLY_FORMATS.markdown,
): string {
  const { groups, notVoting, needed } = count;
  const line = (head: string, names: string[]) =>
    t("ui.vote.line", { head, count: names.length, names: names.map(plain).join(t("list.comma")) });
  const silent = notVoting.map((seat) => nameInCount(count, seat));
  return [
    bold(heading),
    ...list([
      ...groups.map((it) => line(bold(plain(nameInCount(count, it.option))), votersOf(game, count, it))),
      ...(silent.length ? [line(t("ui.vote.silent"), silent)] : []),
    ]),
    t("ui.vote.needed", { needed, living: count.living }),
  ].join("\n");
}
