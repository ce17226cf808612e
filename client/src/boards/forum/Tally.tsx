import clipboard from "icon:lucide/clipboard-list";
import { SeatAvatar } from "../../parts/Avatar";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { SeatStatusBadge, useSeatStatus } from "../../room/seatStatus";
import { commaList, placeName, t } from "../../text/words";
import type { View } from "../../wire";
import { living } from "../nights/seats";
import { formatTime } from "./time";
import { type Count, formatTally, nameInCount, TALLY_FORMATS, tally, votersOf } from "./votes";

/** Each option that has votes, with its voters. */
export function VoteGroups({ game, count }: { game: View; count: Count }) {
  const { groups, needed } = count;
  return (
    <ol>
      {groups.map(({ option, voters }) => (
        <li key={option} class={classes(voters.length >= needed && "carried")}>
          <SeatAvatar game={game} seat={option} name={count.names[option]} />
          <div>
            <p class="spread">
              <bdi class="name">{nameInCount(count, option)}</bdi>
              <strong>
                {t(voters.length > needed ? "ui.vote.over" : "ui.vote.of", { count: voters.length, needed })}
              </strong>
            </p>
            <span class="vote-bar" style={{ "--votes": voters.length, "--needed": needed }} />
            <small>{commaList(votersOf(game, count, { option, voters }))}</small>
          </div>
        </li>
      ))}
    </ol>
  );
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
