import { marks } from "../../net/marks";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { VoteCount } from "../nights/live/VoteCount";
import { voterName } from "../nights/voteHistory";
import { ballotOf, isOpen, namesAtVote, type Vote, votesOn } from "./ballots";

interface Props {
  game: View;
  day: number;
  /** If many have not voted, it gives their number and not their names. */
  brief?: boolean;
}

export function Tally({ game, day, brief, vote }: Props & { vote: Vote }) {
  const { hidden, against, abstained, silent } = ballotOf(game, day, vote);
  if (hidden) return <p class="fine">{t("ui.town.vote.hidden")}</p>;
  const open = isOpen(game, day, vote);
  const needed = open ? marks(game, "needed").table : undefined;
  const names = namesAtVote(game, day, vote);
  const rows = against.map(({ seat, voters, rumours, votes }) => ({
    option: seat,
    votes,
    voters: [
      ...voters.map((voter) => voterName(game, { day, voter, choice: seat }, names)),
      ...Array(rumours).fill(t("ui.town.vote.rumour")),
    ],
  }));
  return <VoteCount {...{ rows, needed, names, abstained, silent, open, brief }} />;
}

/** Each of a day's votes, under its name. */
export function Tallies({ game, day, brief, votes = votesOn(game, day) }: Props & { votes?: Vote[] }) {
  return votes.map((vote) => (
    <div key={vote} class="tallied">
      <p class="eyebrow">{t(`ui.town.vote.held.${vote}`)}</p>
      <Tally game={game} day={day} vote={vote} brief={brief} />
    </div>
  ));
}

export function VotesToday({ game }: { game: View }) {
  const { day } = game.phase;
  const votes = votesOn(game, day).reverse();
  return (
    <>
      {!votes.length && <p class="fine">{t("ui.live.vote.so-far", { count: 0 })}</p>}
      <Tallies game={game} day={day} votes={votes} />
    </>
  );
}
