/** The days' threads, with the narrator's word at dawn and at twilight. */
import glass from "icon:lucide/search";
import type { ComponentChildren } from "preact";
import { Button, IconButton, StatusLine } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { Claims } from "../../room/claims/Claims";
import { claimsIn } from "../../room/claims/journal";
import { HostRole } from "../../room/HostRole";
import { FactText, t } from "../../text/words";
import type { View } from "../../wire";
import { BotsHint } from "../nights/BotsHint";
import { isDead, isRemoved } from "../nights/seats";
import { announcements } from "./announcements";
import { dayThreads, promised } from "./channels";
import { Interlude } from "./Interlude";
import { Narration } from "./Narration";
import { useAwaitsOrder } from "./Night";
import { Leaves } from "./Pane";
import { FinalCount } from "./Piles";
import { useSource } from "./source";
import { Thread } from "./Thread";
import { useWays } from "./visit";

interface Props {
  game: View;
  channel: string;
  linked?: number;
  covered?: boolean;
  /** In place of the row of days. */
  head?: ComponentChildren;
}

export function Days({ game, channel }: { game: View; channel: string }) {
  const { threads } = useSource();
  const { openThread } = useWays();
  return (
    <Leaves
      leaves={dayThreads(game)}
      chosen={channel}
      label={channelName}
      unread={(day) => (day === channel ? 0 : threads.unread(day))}
      onChoose={(day) => openThread({ channel: day })}
    />
  );
}

export function Talk({ game, channel, linked, covered, head: leaves }: Props) {
  const { threads } = useSource();
  const { openThread, openSearch } = useWays();
  const days = dayThreads(game);
  const day = days.indexOf(channel) + 1;
  const [before, after] = [days[day - 2], days[day]];
  const { dawn, since, twilight, night } = announcements(game, day);
  const claims = claimsIn(game).filter((claim) => claim.day === day);
  const latest = since.at(-1);

  function between(from: number, to: number) {
    const within = ({ at }: { at: number }) => at > from && at <= to;
    const followed = Number.isFinite(to) || twilight.length > 0;
    return (
      <Interlude game={game} claims={claims.filter(within)} told={since.filter(within)} followed={followed} />
    );
  }
  const head = (
    <>
      {leaves ?? (days.length > 1 && <Days game={game} channel={channel} />)}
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
      <Narration title={t(day === 1 ? "ui.talk.arrival" : "ui.talk.dawn", { day })} told={dawn}>
        {day === 1 && !game.ending && <HostRole />}
      </Narration>
      {day === 1 && !game.ending && <BotsHint />}
    </>
  );
  const closing = (
    <>
      {!threads.length(channel) && !claims.length && <p class="aside-note fine">{t("ui.talk.empty")}</p>}
      <Narration title={t("ui.talk.twilight")} told={twilight}>
        <FinalCount game={game} day={day} />
      </Narration>
      <Narration title={t("ui.hour.night", { day })} told={night} />
    </>
  );
  return (
    <Thread
      game={game}
      channel={channel}
      linked={linked}
      covered={covered}
      news={since.length + twilight.length + night.length}
      head={head}
      tool={<IconButton icon={glass} label={t("ui.search.title")} onClick={() => openSearch()} />}
      bar={!after && game.phase.sky === "day" && !game.ending && <Claims brief game={game} />}
      opening={opening}
      between={between}
      closing={closing}
      otherwise={<Silence game={game} next={after} />}
    />
  );
}

/** Why the reader can't post here, and where to go instead. */
function Silence({ game, next }: { game: View; next?: string }) {
  const { openTab, openThread } = useWays();
  const dead = isDead(game, game.seat);
  function toGraveyard() {
    promised.value = "graveyard";
    openTab("private");
  }
  if (next) {
    return (
      <Button onClick={() => openThread({ channel: next })}>
        {t("ui.story.next", { chapter: channelName(next) })}
      </Button>
    );
  }
  if (game.ending) return <StatusLine done>{t("ui.talk.over")}</StatusLine>;
  if (!game.seat) return <StatusLine>{t("ui.talk.watching")}</StatusLine>;
  if (isRemoved(game, game.seat)) return <StatusLine>{t("ui.removed")}</StatusLine>;
  if (dead) return <Button onClick={toGraveyard}>{t("ui.talk.dead")}</Button>;
  return <NightCall game={game} />;
}

function NightCall({ game }: { game: View }) {
  const { openTab } = useWays();
  if (!useAwaitsOrder(game)) return <StatusLine>{t("ui.talk.night")}</StatusLine>;
  return (
    <Button look="main" onClick={() => openTab("act")}>
      {t("ui.talk.give-order")}
    </Button>
  );
}
