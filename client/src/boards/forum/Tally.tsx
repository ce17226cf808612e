import { SeatAvatar } from "../../parts/Avatar";
import { classes } from "../../parts/classes";
import { SeatStatusBadge, useSeatStatus } from "../../room/seatStatus";
import { placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { living, voteHistory } from "../nights/seats";
import { Disclosure } from "./Pane";
import { formatTime } from "./time";
import { type Count, finalCount, tally } from "./votes";

/** Each option that has votes, with its voters. */
function VoteGroups({ game, count: { groups, needed } }: { game: View; count: Count }) {
  return (
    <ol>
      {groups.map(({ option, voters }) => (
        <li key={option} class={classes(voters.length >= needed && "carried")}>
          <SeatAvatar game={game} seat={option} />
          <div>
            <p class="spread">
              <bdi class="name">{placeName(option)}</bdi>
              <strong>
                {t(voters.length > needed ? "ui.vote.over" : "ui.vote.of", { count: voters.length, needed })}
              </strong>
            </p>
            <span class="vote-bar" style={{ "--votes": voters.length, "--needed": needed }} />
            <small>{t("ui.vote.names", voters)}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** How the votes stood when a day ended. */
export function FinalCount({ game, day }: { game: View; day: number }) {
  const count = finalCount(game, day);
  if (!count?.groups.length) return null;
  return (
    <Disclosure title={t("ui.vote.final")}>
      <div class="tally final">
        {(count.groups[0]?.voters.length ?? 0) < count.needed && (
          <p class="fine">{t("ui.vote.no-majority")}</p>
        )}
        <VoteGroups game={game} count={count} />
        {count.notVoting.length > 0 && <p class="fine">{t("ui.vote.abstained", count.notVoting)}</p>}
      </div>
    </Disclosure>
  );
}

export function Tally({ game }: { game: View }) {
  const count = tally(game);
  const { groups, notVoting, needed } = count;
  const statusOf = useSeatStatus(game);
  // Absent players still count towards a majority.
  const absent = living(game).filter((seat) => statusOf(seat) === "left" || statusOf(seat) === "stand-in");
  const { clock, options } = game;
  const earliest = clock?.deadline && clock.earliest;
  const rule = !options.majority_ends_day ? "most" : earliest ? "majority-later" : "majority";
  return (
    <section class="tally panel">
      <h2>{t("ui.vote.needed", { needed, living: living(game).length })}</h2>
      <p class="fine">{t(`ui.vote.rule.${rule}`, { when: earliest ? formatTime(earliest) : "" })}</p>
      <VoteGroups game={game} count={count} />
      <p class="fine">{groups.length ? t("ui.vote.waiting", notVoting) : t("ui.vote.none")}</p>
      {absent.map((seat) => (
        <p key={seat} class="fine absent">
          <bdi>{placeName(seat)}</bdi> <SeatStatusBadge game={game} seat={seat} spelt />
        </p>
      ))}
    </section>
  );
}

/** Every vote and withdrawal of the game, in order. */
export function VoteHistory({ game }: { game: View }) {
  const ballots = voteHistory(game);
  const days = [...new Set(ballots.map(({ day }) => day))].reverse();
  if (!days.length) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.vote.history")}</h2>
      {days.map((day) => {
        const own = ballots.filter((ballot) => ballot.day === day);
        return (
          <Disclosure key={day} title={t("ui.vote.day", { day, count: own.length })}>
            <FinalCount game={game} day={day} />
            <ol class="ballots">
              {own.map(({ voter, choice }, index) => {
                const replaced = !choice || own.slice(index + 1).some((later) => later.voter === voter);
                return (
                  <li key={index} class={classes(replaced && "replaced")}>
                    <Words of={choice ? "ui.vote.cast" : "ui.vote.withdrew"} values={{ voter, choice }} />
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
