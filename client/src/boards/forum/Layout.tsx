import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../parts/classes";
import { mediaSignal } from "../../parts/media";
import { useSky } from "../../parts/Sky";
import { useNewScreen } from "../../parts/taps";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { currentPost, forgetLink, postHash } from "../../room/postLinks";
import { SkipWaitButton, useWaitingOnBots } from "../../room/practice";
import { useDeviceSync } from "../../room/syncedDrafts";
import { address, useBack } from "../../router";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { MODERATOR } from "../nights/seats";
import { CatchUpBanner } from "./CatchUpOffer";
import { CatchUpSheet } from "./CatchUpSheet";
import { catchUpOpen, useCatchUpOnReturn } from "./catchUp";
import { dayThreads, isEarlierDay, isPublic, latestThread } from "./channels";
import { type Forum, ForumContext, type Tab } from "./context";
import { DayTabs, DayThread } from "./DayThread";
import { ModeratorPane } from "./desk/ModeratorPane";
import { NightPane } from "./NightPane";
import { NO_QUERY, useNavigation } from "./navigation";
import { Pane } from "./Pane";
import { FinishedHeading } from "./PhaseHeader";
import { PlayersPane } from "./PlayersPane";
import { PrivacyCover, secretsShown, useHideSecretsOnExit } from "./PrivacyCover";
import { PrivatePane } from "./PrivatePane";
import { RolePane } from "./RolePane";
import { useRoleRead } from "./reminders";
import { Search } from "./Search";
import { Tabs } from "./Tabs";
import { VoteHistory } from "./VoteHistory";
import { VotePane } from "./VotePane";

const wide = mediaSignal("(min-width: 56rem)");

/** `onClose` leads back to the outcome of a finished game. */
export function Layout({ game, onClose }: { game: View; onClose?(): void }) {
  const { room, you, isHost, threads, timeline, mayPost, send } = useRoom();
  const moderates = game.seat === MODERATOR;
  const tabs = (["talk", "act", moderates ? "desk" : "role", "players", "private"] as const).filter(
    (tab) => game.seat || (tab === "private" ? isHost : tab !== "role"),
  );
  const roleIsNew = useRoleRead(game).never && tabs.includes("role") && !game.ending;
  const [tab, setTab] = useState<Tab>(roleIsNew ? "role" : "talk");
  const firstAside = moderates ? "desk" : "act";
  const [lastAside, setLastAside] = useState<Tab>(firstAside);
  const navigation = useNavigation(useDraft("search/public", NO_QUERY));
  const { place } = navigation;
  const today = latestThread(game);
  useHideSecretsOnExit();
  useDeviceSync();
  useCatchUpOnReturn();
  useSky(game.ending ? "dusk" : game.phase.sky);

  const forum = useMemo((): Forum => {
    const { origin } = new URL(room.link);
    const path = `/room/${room.id}`;
    return {
      threads,
      timeline,
      you,
      // A moderator may post in an earlier day's thread too, but is offered only the latest.
      writable: mayPost.filter((channel) => !isEarlierDay(game, channel)),
      readTally: async (at) => (await send({ type: "read-tally", ...at }))?.tally ?? null,
      linkTo: (post) =>
        origin +
        (game.ending ? `/replay/${room.replay}${postHash(post)}` : path + postHash(post, room.games)),
      postAt: ({ pathname, hash }) => (pathname === path ? currentPost(hash, room) : null),
      openTab(next) {
        setTab(next);
        if (next !== "talk") setLastAside(next);
      },
      openThread(next) {
        navigation.openThread(next);
        if (!wide.peek()) setTab("talk");
      },
      openSearch: navigation.openSearch,
    };
  }, [threads, you, mayPost, today, room.games, room.replay, game.ending]);
  useEffect(() => navigation.openThread(), [today]);
  // When the day or night ends, the result of the vote or the order is in the thread.
  useLayoutEffect(() => setTab((open) => (open === "act" ? "talk" : open)), [game.phase.sky]);
  useEffect(() => {
    const linked = currentPost(address.value.hash, room);
    if (!linked) return;
    forum.openThread(linked);
    forgetLink();
  }, [address.value.hash]);

  const opened = place && isPublic(game, place.channel) ? place : null;
  const channel = opened?.channel ?? today;
  const wanted = tab === "talk" && wide.value ? lastAside : tab;
  const shown = tabs.includes(wanted) ? wanted : "act";
  const covered = !wide.value && shown !== "talk";
  useNewScreen([shown, channel, opened?.visit, secretsShown.value].join());
  useBack(() => onClose?.(), Boolean(onClose));
  useBack(
    navigation.openThread,
    opened !== null && (channel !== today || (opened.number ?? opened.index) !== undefined),
  );
  useBack(() => {
    setTab("talk");
    setLastAside(firstAside);
  }, tab !== "talk");
  return (
    <ForumContext.Provider value={forum}>
      {useWaitingOnBots(game) && (
        <aside class="forum-skip">
          <SkipWaitButton game={game} />
        </aside>
      )}
      <main class="forum">
        {onClose && <FinishedHeading game={game} withSecrets onClose={onClose} />}
        {!onClose && <CatchUpBanner />}
        <div class={classes("forum-talk", covered && "covered")}>
          <DayThread
            key={`${channel}/${opened?.visit}`}
            {...{ game, channel, covered }}
            linked={opened?.number}
            linkedEntry={opened?.index}
          />
        </div>
        <Tabs game={game} tabs={wide.value ? tabs.slice(1) : tabs} shown={shown} />
        {shown !== "talk" && (
          <div class="forum-aside">
            <Aside key={shown} game={game} tab={shown} />
          </div>
        )}
        <Search
          game={game}
          channels={dayThreads(game)}
          navigation={{ ...navigation, openThread: forum.openThread }}
        >
          <h3 class="eyebrow ruled">{t("ui.search.days")}</h3>
          <DayTabs game={game} channel={channel} />
        </Search>
        {catchUpOpen.value && <CatchUpSheet game={game} />}
      </main>
    </ForumContext.Provider>
  );
}

function Aside({ game, tab }: { game: View; tab: Tab }) {
  if (tab === "players") return <PlayersPane game={game} />;
  if (tab === "act" && game.ending) {
    return (
      <Pane>
        <VoteHistory game={game} />
      </Pane>
    );
  }
  if (tab === "act") {
    const Phase = game.phase.sky === "day" ? VotePane : NightPane;
    return <Phase key={game.phase.serial} game={game} />;
  }
  const Secrets = tab === "role" ? RolePane : tab === "desk" ? ModeratorPane : PrivatePane;
  return (
    <PrivacyCover tab={tab}>
      <Secrets game={game} />
    </PrivacyCover>
  );
}
