/** One day's public thread. */
import glass from "icon:lucide/search";
import { mark } from "../../net/marks";
import { Button, IconButton, StatusLine } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { Claims } from "../../room/claims/Claims";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { isDead, isRemoved } from "../nights/seats";
import { CatchUpButton } from "./CatchUpOffer";
import { dayOf, dayThreads, requestedChannel } from "./channels";
import { useForum } from "./context";
import { PageTabs } from "./PageTabs";
import { useAwaitsOrder } from "./reminders";
import { Thread, type ThreadProps } from "./Thread";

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
  const { you, openThread, openSearch } = useForum();
  const days = dayThreads(game);
  const day = dayOf(channel);
  const [before, after] = [days[day - 2], days[day]];
  const head = props.head ?? (days.length > 1 && <DayTabs game={game} channel={channel} />);
  const opening = before && (
    <Button look="quiet" onClick={() => openThread({ channel: before })}>
      {t("ui.talk.back", { day: channelName(before) })}
    </Button>
  );
  const empty = !after && game.phase.sky === "day" && <p class="aside-note fine">{t("ui.talk.empty")}</p>;
  return (
    <Thread
      {...{ ...props, head, opening, empty }}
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
  if (mark(game, "floor") === game.seat) {
    return (
      <Button look="main" onClick={() => openTab("act")}>
        {t("ui.talk.your-turn")}
      </Button>
    );
  }
  if (isDead(game, game.seat)) return <Button onClick={toGraveyard}>{t("ui.talk.dead")}</Button>;
  return game.phase.sky === "day" ? (
    <StatusLine>{t(mark(game, "silenced", game.seat) ? "ui.talk.silenced" : "ui.talk.muted")}</StatusLine>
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
