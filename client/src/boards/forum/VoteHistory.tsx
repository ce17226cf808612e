import { classes } from "../../parts/classes";
import { Disclosure } from "../../parts/Disclosure";
import { hasText, NamesThen, nameIn, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { voteHistory } from "../nights/voteHistory";
import { FinalCount } from "./PastTally";

/** Every vote and withdrawal of the game, in order. */
export function VoteHistory({ game }: { game: View }) {
  const ballots = voteHistory(game);
  const days = [...new Set(ballots.map(({ day }) => day))].reverse();
  const today = game.phase.sky === "day" && !game.ending ? game.phase.day : null;
  if (!days.length) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.vote.history")}</h2>
      {days.map((day) => {
        const own = ballots.filter((ballot) => ballot.day === day);
        return (
          <Disclosure key={day} title={t("ui.vote.day", { day, count: own.length })}>
            {day !== today && <FinalCount game={game} day={day} />}
            <ol class="vote-history">
              {own.map(({ voter, choice, names, phase }, index) => {
                const replaced =
                  !choice ||
                  own.slice(index + 1).some((later) => later.voter === voter && later.phase === phase);
                return (
                  <li key={index} class={classes(replaced && "replaced")}>
                    {hasText(`polls.${phase}.name`) && <small>{nameIn("polls", phase ?? "")} · </small>}
                    <NamesThen names={names}>
                      <Words of={choice ? "ui.vote.cast" : "ui.vote.withdrew"} values={{ voter, choice }} />
                    </NamesThen>
                  </li>
                );
              })}
            </ol>
          </Disclosure>
        );
      })}
    </section>
  );
}
