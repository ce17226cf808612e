import clipboard from "icon:lucide/clipboard-list";
import { SeatAvatar } from "../../parts/Avatar";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { SeatStatusBadge, useSeatStatus } from "../../room/seatStatus";
import { commaList, placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { living } from "../nights/seats";
import { formatTally, TALLY_FORMATS } from "./tallyText";
import { formatTime } from "./time";
import { type Count, nameInCount, score, tally, threshold, votersOf } from "./votes";

/** Each option that has votes, with its voters. */
export function VoteGroups({ game, count }: { game: View; count: Count }) {
  const { groups, needed } = count;
  const full = needed || count.living;
  return (
    <ol>
      {groups.map(({ option, voters, votes }) => (
        <li key={option} class={classes(needed > 0 && votes >= needed && "carried")}>
          <SeatAvatar game={game} seat={option} name={count.names[option]} />
          <div>
            <p class="spread">
              <bdi class="name">{nameInCount(count, option)}</bdi>
              <strong>{score(votes, needed)}</strong>
            </p>
            <span class="vote-bar" style={{ "--votes": votes, "--needed": full }} />
            <small>{commaList(votersOf(game, count, { option, voters, votes }))}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Names each player whose ballot doesn't count as one vote. */
export function Weights({ count: { weights = {} } }: { count: Count }) {
  return Object.entries(weights).map(([seat, weight]) => (
    <p key={seat} class="fine">
      <Words of={weight ? "ui.vote.weight" : "ui.vote.no-ballot"} values={{ seat, weight }} />
    </p>
  ));
}

export function CopyTally({ game, count, heading }: { game: View; count: Count; heading: string }) {
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.vote.paste")}</h2>
      <div class="buttons copy-tally">
        {Object.entries(TALLY_FORMATS).map(([name, form]) => (
          <CopyLink
            key={name}
            icon={clipboard}
            link={formatTally(game, count, heading, form)}
            label={t(`ui.vote.form.${name}`)}
            copied={t("ui.vote.copied")}
          />
        ))}
      </div>
    </section>
  );
}

export function Tally({ game }: { game: View }) {
  const count = tally(game);
  const { groups, notVoting, poll, secret } = count;
  const statusOf = useSeatStatus(game);
  // Absent players still count towards a majority.
  const absent = living(game).filter((seat) => statusOf(seat) === "left" || statusOf(seat) === "stand-in");
  const { clock, options } = game;
  const earliest = clock?.deadline && clock.earliest;
  const rule = !options.majority_ends_day ? "most" : earliest ? "majority-later" : "majority";
  const when = earliest ? formatTime(earliest) : "";
  const usual = t(options.vote === "majority" ? `ui.vote.strict.${rule}` : `ui.vote.rule.${rule}`, { when });
  const waiting = groups.length
    ? t("ui.vote.waiting", notVoting)
    : t(secret ? "ui.vote.secret" : "ui.vote.none");
  return (
    <section class="tally panel">
      <h2>{threshold(count)}</h2>
      <p class="fine">{poll ? t(`ui.vote.polls.${poll}`) : usual}</p>
      <VoteGroups game={game} count={count} />
      <p class="fine">{waiting}</p>
      <Weights count={count} />
      {absent.map((seat) => (
        <p key={seat} class="fine absent">
          <bdi>{placeName(seat)}</bdi> <SeatStatusBadge game={game} seat={seat} spelt />
        </p>
      ))}
    </section>
  );
}
