/** The days' threads, with the narrator's word at dawn and at twilight. */
import glass from "icon:lucide/search";
import { Claims } from "../../claims/Claims";
import { Lines } from "../../claims/Lines";
import { claimsIn } from "../../claims/said";
import { Button, IconButton, Receipt } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { HostsPart } from "../../room/HostsPart";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { isDead, isRemoved } from "../nights/table";
import { dayThreads } from "./channels";
import { announcements, Narration } from "./Narration";
import { Fold, Leaves } from "./Pane";
import { Thread } from "./Thread";
import { useJotting, useWays } from "./visit";

interface Props {
  game: View;
  channel: string;
  linked?: number;
  covered: boolean;
}

export function Days({ game, channel }: { game: View; channel: string }) {
  const { threads } = useRoom();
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

export function Talk({ game, channel, linked, covered }: Props) {
  const { threads } = useRoom();
  const { openThread, openSearch } = useWays();
  const days = dayThreads(game);
  const day = days.indexOf(channel) + 1;
  const [before, after] = [days[day - 2], days[day]];
  const { dawn, since, twilight } = announcements(game, day);
  // An announcement has no place among the posts, so it is pinned over them until it has been noted.
  const [noted, setNoted] = useJotting(`noted/${day}`, 0);
  const heard = after || twilight.length ? since.length : noted;

  const claims = claimsIn(game).filter((claim) => claim.day === day);
  const lines = <Lines game={game} claims={claims} />;
  const posted = threads.length(channel) > 0;
  // Claims must not push posts, or the vote's result, out of sight.
  const folded = posted || twilight.length > 0;

  const head = (
    <>
      {days.length > 1 && <Days game={game} channel={channel} />}
      <div class="pinned" role="status">
        <Narration title={t("ui.talk.news")} facts={since.slice(heard)}>
          <Button onClick={() => setNoted(since.length)}>{t("ui.talk.noted")}</Button>
        </Narration>
      </div>
    </>
  );
  const opening = (
    <>
      {before && (
        <Button look="quiet" onClick={() => openThread({ channel: before })}>
          {t("ui.talk.back", { day: channelName(before) })}
        </Button>
      )}
      <Narration title={t(day === 1 ? "ui.talk.arrival" : "ui.talk.dawn", { day })} facts={dawn}>
        {day === 1 && <HostsPart />}
      </Narration>
      <Narration title={t("ui.talk.since")} facts={since.slice(0, heard)} />
    </>
  );
  const closing = (
    <>
      {claims.length > 0 &&
        (folded ? <Fold title={t("ui.claims.count", { count: claims.length })}>{lines}</Fold> : lines)}
      {!posted && !claims.length && <p class="aside-note fine">{t("ui.talk.empty")}</p>}
      <Narration title={t("ui.talk.twilight")} facts={twilight} />
    </>
  );
  return (
    <Thread
      game={game}
      channel={channel}
      linked={linked}
      covered={covered}
      head={head}
      tool={<IconButton icon={glass} label={t("ui.search.title")} onClick={() => openSearch(null)} />}
      bar={!after && game.phase.sky === "day" && !game.ending && <Claims brief game={game} />}
      opening={opening}
      closing={closing}
      otherwise={<Silence game={game} next={after} />}
    />
  );
}

/** Why the reader can't post here, and where to go instead. */
function Silence({ game, next }: { game: View; next?: string }) {
  const { openTab, openThread } = useWays();
  const dead = isDead(game, game.seat);
  if (next) {
    return (
      <Button onClick={() => openThread({ channel: next })}>
        {t("ui.story.next", { chapter: channelName(next) })}
      </Button>
    );
  }
  if (game.ending) return <Receipt done>{t("ui.talk.over")}</Receipt>;
  if (!game.seat) return <Receipt>{t("ui.talk.watching")}</Receipt>;
  if (isRemoved(game, game.seat)) return <Receipt>{t("ui.removed")}</Receipt>;
  if (dead) return <Button onClick={() => openTab("private")}>{t("ui.talk.dead")}</Button>;
  if (!game.prompts[game.seat] || game.answers[game.seat]) return <Receipt>{t("ui.talk.night")}</Receipt>;
  return (
    <Button look="main" onClick={() => openTab("act")}>
      {t("ui.talk.give-order")}
    </Button>
  );
}
