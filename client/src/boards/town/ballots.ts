/** Who voted for whom, on any day, from the public history and the announcements. */

import { type FactKind, isFact, readFact, readFacts } from "../../net/facts";
import { announcementsIn } from "../../room/claims/journal";
import { namesAt } from "../../room/handovers";
import { PASS } from "../../room/prompts";
import { isGone } from "../../room/seatStatus";
import type { Entries } from "../../text/template";
import type { View } from "../../wire";
import { voteHistory } from "../nights/voteHistory";

const PHASES = [
  "night",
  "resolution",
  "announcements",
  "discussion",
  "accusation",
  "defence",
  "execution",
  "verdict",
];

export type Vote = "accusation" | "execution";

interface Ballot {
  /** True if a howl made the vote secret. */
  hidden: boolean;
  /** Each candidate's votes, the most first. */
  against: { seat: string; voters: string[]; rumours: number; votes: number }[];
  abstained: string[];
  /** Those who could vote and haven't. While the vote is open, those who have gone are left out. */
  silent: string[];
}

const OUTCOMES: Record<Vote, FactKind[]> = {
  accusation: ["accused", "nobody-accused"],
  execution: ["executed", "nobody-executed", "pardon-stands"],
};

export const isOpen = ({ phase }: View, day: number, vote: Vote) => phase.day === day && phase.name === vote;

/** The votes that have been held on a day, or are being held. */
export function votesOn(game: View, day: number): Vote[] {
  const today = announcementsIn(game).filter((told) => told.day === day);
  return (["accusation", "execution"] as const).filter(
    (vote) => isOpen(game, day, vote) || today.some(({ fact }) => isFact(fact, ...OUTCOMES[vote])),
  );
}

/** The leavers who still held their seats when a vote closed. */
export function namesAtVote(game: View, day: number, vote: Vote): Entries {
  const closed = game.journal.findIndex((told) => told.day === day && isFact(told.fact, ...OUTCOMES[vote]));
  return closed < 0 ? {} : namesAt(game, "told", closed);
}

export function ballotOf(game: View, day: number, vote: Vote): Ballot {
  const known = announcementsIn(game).filter(
    (told) => told.day < day || (told.day === day && PHASES.indexOf(told.phase) <= PHASES.indexOf(vote)),
  );
  const today = known.filter((told) => told.day === day).map(({ fact }) => fact);
  const executed = readFacts(today, "executed").map(({ player }) => player);
  const dead = known.map(({ fact }) => readFact(fact, "died")?.player);
  const seats = game.players
    .map(({ seat }) => seat)
    .filter((seat) => !dead.includes(seat) || executed.includes(seat));
  const accused = vote === "execution" ? readFacts(today, "accused").flatMap(({ players }) => players) : [];
  const plays = readFacts(today, "play");

  const choices = new Map(
    voteHistory(game)
      .filter((cast) => cast.day === day && cast.phase === vote)
      .map(({ voter, choice }) => [voter, choice]),
  );
  const choosing = (choice: string) => seats.filter((seat) => (choices.get(seat) ?? "") === choice);
  const slanders = vote === "accusation" ? plays.filter(({ play }) => play === "slander") : [];
  const against = seats.map((seat) => {
    const voters = choosing(seat);
    const rumours = slanders.filter(({ targets }) => targets.includes(seat)).length;
    return { seat, voters, rumours, votes: voters.length + rumours };
  });
  return {
    hidden: vote === "execution" && plays.some(({ play }) => play === "howl"),
    against: against
      .filter(({ seat, votes }) => votes || accused.includes(seat))
      .sort((one, other) => other.votes - one.votes),
    abstained: choosing(PASS),
    silent: choosing("").filter(
      (seat) => !accused.includes(seat) && !(isOpen(game, day, vote) && isGone(game, seat)),
    ),
  };
}
