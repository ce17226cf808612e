/** Groups a day's votes, and words their counts. */

import { mark, marks } from "../../net/marks";
import type { Entries } from "../../text/template";
import { nameIn, placeName, t } from "../../text/words";
import type { Tally, View } from "../../wire";
import { living } from "../nights/seats";
import { voteHistory, voterName } from "../nights/voteHistory";

export interface Count extends Pick<Tally, "day" | "needed" | "weights" | "poll" | "secret"> {
  /** The options that have votes, the largest first. Each lists its voters in the order that they voted. */
  groups: { option: string; voters: string[]; votes: number }[];
  notVoting: string[];
  living: number;
  /** The names at that moment, where they may differ from those of today. */
  names: Entries;
}

export const votesOf = (voters: string[], weights: Tally["weights"] = {}) =>
  voters.reduce((sum, voter) => sum + (weights[voter] ?? 1), 0);

export const votersFor = (votes: Tally["votes"], option: string) =>
  votes.flatMap(([voter, choice]) => (choice === option ? voter : []));

export function countOf({ votes, living, ...rest }: Omit<Tally, "closed">): Count {
  return {
    ...rest,
    groups: [...new Set(votes.map(([, choice]) => choice))]
      .map((option) => ({
        option,
        voters: votersFor(votes, option),
        votes: votesOf(votersFor(votes, option), rest.weights),
      }))
      .sort((one, other) => other.votes - one.votes),
    notVoting: living.filter(
      (seat) => votesOf([seat], rest.weights) && !votes.some(([voter]) => voter === seat),
    ),
    living: living.length,
  };
}

/** A vote is open all day, unless one player has the floor. */
export const isVoting = (game: View) => game.phase.sky === "day" && !game.ending && !mark(game, "floor");

/** The count of the open vote, from the public marks. */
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
  const weighted = voters.filter((seat) => seat in marks(game, "weight"));
  const weights = Object.fromEntries(weighted.map((seat) => [seat, mark(game, "weight", seat)]));
  const [needed, secret] = [mark(game, "needed"), mark(game, "secret-ballot")];
  return countOf({
    day,
    votes,
    living: voters,
    needed,
    names: {},
    weights,
    poll: needed ? "" : name,
    secret,
  });
}

/** What it takes to win the vote. One that needs no majority is named instead. */
export function threshold({ needed, living, weights = {}, poll }: Count): string {
  if (poll) return nameIn("polls", poll);
  return t(Object.keys(weights).length ? "ui.vote.needed-votes" : "ui.vote.needed", { needed, living });
}

export const score = (count: number, needed: number) =>
  t(!needed ? "ui.vote.count" : count > needed ? "ui.vote.over" : "ui.vote.of", { count, needed });

export const headingOf = ({ day, poll }: Count) =>
  t(poll ? "ui.vote.heading-poll" : "ui.vote.heading", { day, poll });

export const nameInCount = ({ names }: Count, place: string) => names[place] ?? placeName(place);

export const votersOf = (game: View, { day, names }: Count, { option, voters }: Count["groups"][number]) =>
  voters.map((voter) => voterName(game, { day, voter, choice: option }, names));

/** Whether the viewer's vote for this option would end the day at once. */
export function endsTheDay(game: View, option: string): boolean {
  const { groups, needed, weights } = tally(game);
  const voters = groups.find((group) => group.option === option)?.voters ?? [];
  const mayEnd = Boolean(game.options.majority_ends_day && game.clock?.deadline && !game.clock.earliest);
  return mayEnd && needed > 0 && votesOf([...new Set([...voters, game.seat ?? ""])], weights) >= needed;
}
