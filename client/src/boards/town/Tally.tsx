import { marks } from "../../net/marks";
import { classes } from "../../parts/classes";
import { Sheet } from "../../parts/Sheet";
import { commaList, NamesThen, placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { voterName } from "../nights/seats";
import { ballotOf, isOpen, namesAtVote, type Vote, votesOn } from "./ballots";

/** Words a count of votes: out of the number needed, or alone once it is past that number. */
export const score = (form: "count" | "badge", votes = 0, needed = 0) =>
  t(`ui.live.vote.${form}${votes > needed || !needed ? "-over" : ""}`, { votes, needed, count: votes });

const MOST_NAMED = 5;

interface Props {
  game: View;
  day: number;
  /** If many have not voted, it gives their number and not their names. */
  brief?: boolean;
}

/** Each candidate's votes and who cast them, and who cast none. */
export function Tally({ game, day, brief, vote }: Props & { vote: Vote }) {
  const { hidden, against, abstained, silent } = ballotOf(game, day, vote);
  if (hidden) return <p class="fine">{t("ui.town.vote.hidden")}</p>;
  const open = isOpen(game, day, vote);
  const needed = open ? marks(game, "needed").table : undefined;
  const full = needed ?? (against[0]?.votes || 1);
  const names = namesAtVote(game, day, vote);
  const rest = { abstaining: abstained, [open ? "awaited" : "silent"]: silent };
  return (
    <ul class="trial-tally">
      {against.map(({ seat, voters, rumours, votes }) => (
        <li
          key={seat}
          class={classes(needed !== undefined && votes >= needed && "enough")}
          style={{ "--share": Math.min(1, votes / full) }}
        >
          <bdi class="name">{names[seat] ?? placeName(seat)}</bdi>
          <strong>{score("count", votes, needed)}</strong>
          <small>
            {commaList([
              ...voters.map((voter) => voterName(game, { day, voter, choice: seat }, names)),
              ...Array(rumours).fill(t("ui.town.vote.rumour")),
            ])}
          </small>
        </li>
      ))}
      {Object.entries(rest).map(
        ([kind, seats]) =>
          seats.length > 0 && (
            <li key={kind} class="fine">
              {brief && seats === silent && seats.length > MOST_NAMED ? (
                t(`ui.live.vote.${kind}-many`, { count: seats.length })
              ) : (
                <NamesThen names={names}>
                  <Words of={`ui.live.vote.${kind}`} values={seats} />
                </NamesThen>
              )}
            </li>
          ),
      )}
    </ul>
  );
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

export function VotesSheet({ game, onClose }: { game: View; onClose(): void }) {
  const { day } = game.phase;
  const votes = votesOn(game, day).reverse();
  return (
    <Sheet title={t("ui.live.vote.title")} onClose={onClose}>
      {!votes.length && <p class="fine">{t("ui.live.vote.so-far", { count: 0 })}</p>}
      <Tallies game={game} day={day} votes={votes} />
    </Sheet>
  );
}
