/** Who voted for whom. The open vote is read from its marks, and earlier ones from the public history. */
import { mark, marks } from "../../net/marks";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { present } from "../nights/live/state";
import { score, VoteCount } from "../nights/live/VoteCount";
import { voteHistory, voterName } from "../nights/voteHistory";

const VOTES = ["election", "day", "runoff"];

export const standingVotes = (game: View): [voter: string, choice: string][] =>
  Object.entries(marks(game, "vote")).flatMap(([voter, choice]) => (choice ? [[voter, choice]] : []));

/** The number of votes to reach, if the vote can be won only by a majority. */
export const neededNow = (game: View) =>
  game.options.vote === "majority" ? marks(game, "needed").table || undefined : undefined;

/** A face's votes, as its badge and in words. */
export function votesAgainst(game: View, seat: string) {
  const [votes, needed] = [mark(game, "tally", seat), neededNow(game)];
  return votes ? { badge: score("badge", votes, needed), says: score("count", votes, needed) } : {};
}

function rowsOf(game: View, day: number, votes: [string, string][]) {
  return [...new Set(votes.map(([, choice]) => choice))].map((choice) => ({
    option: choice,
    voters: votes
      .filter((vote) => vote[1] === choice)
      .map(([voter]) => voterName(game, { day, voter, choice }, {})),
  }));
}

/** The vote that is open, or has just closed. */
export function LatestTally({ game, brief = true }: { game: View; brief?: boolean }) {
  if (mark(game, "secret-ballot")) return <p class="aside-note fine">{t("ui.circle.vote.secret")}</p>;
  const votes = standingVotes(game);
  const rows = rowsOf(game, game.phase.day, votes)
    .map((row) => ({ ...row, votes: mark(game, "tally", row.option) }))
    .sort((one, other) => other.votes - one.votes);
  const open = VOTES.includes(game.phase.name);
  const silent = present(game).filter(
    (seat) => open && mark(game, "weight", seat) && !mark(game, "vote", seat),
  );
  return <VoteCount {...{ rows, silent, open, brief }} needed={neededNow(game)} names={{}} />;
}

/** Each of a day's votes that has closed, under its name. */
export function Tallies({ game, day }: { game: View; day: number }) {
  return VOTES.map((phase) => {
    const cast = voteHistory(game).filter((vote) => vote.day === day && vote.phase === phase);
    const votes = [...new Map(cast.map(({ voter, choice }) => [voter, choice]))].filter(
      ([, choice]) => choice,
    );
    const rows = rowsOf(game, day, votes).sort((one, other) => other.voters.length - one.voters.length);
    const open = game.phase.day === day && game.phase.name === phase;
    return (
      rows.length > 0 &&
      !open && (
        <div key={phase} class="tallied">
          <p class="eyebrow">{t(`ui.circle.${phase}.title`)}</p>
          <VoteCount rows={rows} names={cast.at(-1)?.names ?? {}} silent={[]} open={false} />
        </div>
      )
    );
  });
}

export function VotesToday({ game }: { game: View }) {
  return (
    <>
      <LatestTally game={game} brief={false} />
      <Tallies game={game} day={game.phase.day} />
    </>
  );
}
