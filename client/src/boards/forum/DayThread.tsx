/** One day's public thread, with the claims and announcements that came between its posts. */
import glass from "icon:lucide/search";
import { Button, IconButton, StatusLine } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { ClaimList } from "../../room/claims/ClaimList";
import { Claims } from "../../room/claims/Claims";
import { claimsIn } from "../../room/claims/journal";
import { HostRole } from "../../room/HostRole";
import { FactText, formatFact, t } from "../../text/words";
import type { View } from "../../wire";
import { BotsHint } from "../nights/BotsHint";
import { isDead, isRemoved } from "../nights/seats";
import { announcements } from "./announcements";
import { CatchUpButton } from "./CatchUpOffer";
import { dayOf, dayThreads, requestedChannel } from "./channels";
import { useForum } from "./context";
import { Narration } from "./Narration";
import { useAwaitsOrder } from "./NightPane";
import { Disclosure, PageTabs } from "./Pane";
import { FinalCount } from "./Tally";
import { Thread, type ThreadProps } from "./Thread";
import { turnsOf } from "./turns";

const MOST_CLAIMS_UNFOLDED = 3;

export function DayTabs({ game, channel }: { game: View; channel: string }) {
  const { threads, openThread } = useForum();
  return (
    <PageTabs
      pages={dayThreads(game)}
      chosen={channel}
      label={channelName}
      unread={(day) => (day === channel ? 0 : threads.unread(day))}
      onChoose={(day) => openThread({ channel: day })}
    />
  );
}

/** A `head` takes the place of the row of days. */
export function DayThread(props: ThreadProps) {
  const { game, channel } = props;
  const { threads, you, openThread, openSearch } = useForum();
  const days = dayThreads(game);
  const day = dayOf(channel);
  const [before, after] = [days[day - 2], days[day]];
  const { dawn, since, twilight, night } = announcements(game, day);
  const claims = claimsIn(game).filter((claim) => claim.day === day);
  const latest = since.at(-1);
  const welcoming = !before && !game.ending;
  const followsNight = days.length > 0 && turnsOf(game).turnOfDay(day) > 1;

  /** Each announcement between two posts, after the claims that preceded it. */
  function between(from: number, to: number) {
    const moments = [...new Set(since.map(({ at }) => at).filter((at) => at > from && at <= to)), to];
    return moments.map((moment, index) => {
      const run = claims.filter(({ at }) => at > (moments[index - 1] ?? from) && at <= moment);
      const list = run.length > 0 && <ClaimList game={game} claims={run} />;
      // A long run of claims is folded, so that it doesn't push what follows it out of sight.
      const folded = run.length > MOST_CLAIMS_UNFOLDED && (Number.isFinite(moment) || twilight.length > 0);
      const told = index < moments.length - 1 ? since.filter(({ at }) => at === moment) : [];
      return (
        <>
          {folded ? (
            <Disclosure title={t("ui.claims.count", { count: run.length })}>{list}</Disclosure>
          ) : (
            list
          )}
          <Narration title={t("ui.talk.since")} told={told} />
        </>
      );
    });
  }
  const head = (
    <>
      {props.head ?? (days.length > 1 && <DayTabs game={game} channel={channel} />)}
      <p class="unseen" role="status">
        {latest && <FactText fact={latest.fact} />}
      </p>
    </>
  );
  const opening = (
    <>
      {before && (
        <Button look="quiet" onClick={() => openThread({ channel: before })}>
          {t("ui.talk.back", { day: channelName(before) })}
        </Button>
      )}
      <Narration title={t(followsNight ? "ui.talk.dawn" : "ui.talk.arrival", { day })} told={dawn}>
        {welcoming && <HostRole />}
      </Narration>
      {welcoming && <BotsHint />}
    </>
  );
  const empty = days.length ? t("ui.talk.empty") : formatFact(game.phase.cue, "cues");
  const closing = (
    <>
      {!threads.length(channel) && !claims.length && <p class="aside-note fine">{empty}</p>}
      <Narration title={t("ui.talk.twilight")} told={twilight}>
        <FinalCount game={game} day={day} />
      </Narration>
      <Narration title={t("ui.phase.night", { day: game.phase.day })} told={night} />
    </>
  );
  return (
    <Thread
      {...{ ...props, head, opening, between, closing }}
      news={since.length + twilight.length + night.length}
      tool={
        <>
          {you && <CatchUpButton />}
          <IconButton icon={glass} label={t("ui.search.title")} onClick={() => openSearch()} />
        </>
      }
      bar={!after && game.phase.sky === "day" && !game.ending && <Claims brief game={game} />}
      otherwise={<WhyClosed game={game} next={after} />}
    />
  );
}

/** Says why the reader can't post here, and where to go instead. */
function WhyClosed({ game, next }: { game: View; next?: string }) {
  const { openTab, openThread } = useForum();
  function toGraveyard() {
    requestedChannel.value = "graveyard";
    openTab("private");
  }
  if (next) {
    const label = t("ui.story.next", { chapter: channelName(next) });
    return <Button onClick={() => openThread({ channel: next })}>{label}</Button>;
  }
  if (game.ending) return <StatusLine done>{t("ui.talk.over")}</StatusLine>;
  if (!game.seat) return <StatusLine>{t("ui.talk.watching")}</StatusLine>;
  if (isRemoved(game, game.seat)) return <StatusLine>{t("ui.removed")}</StatusLine>;
  if (isDead(game, game.seat)) return <Button onClick={toGraveyard}>{t("ui.talk.dead")}</Button>;
  return game.phase.sky === "day" ? (
    <StatusLine>{t("ui.talk.muted")}</StatusLine>
  ) : (
    <NightReminder game={game} />
  );
}

function NightReminder({ game }: { game: View }) {
  const { openTab } = useForum();
  if (!useAwaitsOrder(game)) return <StatusLine>{t("ui.talk.night")}</StatusLine>;
  return (
    <Button look="main" onClick={() => openTab("act")}>
      {t("ui.talk.give-order")}
    </Button>
  );
}
