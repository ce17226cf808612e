import laurel from "icon:game-icons/laurel-crown";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { useSky } from "../../parts/Sky";
import { useNewScreen } from "../../parts/taps";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { currentPost, forgetLink, postHash } from "../../room/postLinks";
import { SkipWaitButton, useWaitingOnBots } from "../../room/practice";
import { address, useBack } from "../../router";
import { nameIn, t } from "../../text/words";
import type { PostRef, View } from "../../wire";
import { ModeratorPanel, Roster } from "../nights/ModeratorPanel";
import { MODERATOR, marked } from "../nights/seats";
import { dayThreads, isPublic } from "./channels";
import { Gallery } from "./Guests";
import { Heading } from "./Hour";
import { Night } from "./Night";
import { Notebook } from "./Notebook";
import { Pane } from "./Pane";
import { Private } from "./Private";
import { Sealed, unsealed, useFreshSeal } from "./Seal";
import { NO_QUERY, Search } from "./Search";
import { type Source, SourceContext } from "./source";
import { Tabs } from "./Tabs";
import { Days, Talk } from "./Talk";
import { History, Vote } from "./Vote";
import { type Place, type Tab, Ways } from "./visit";

const WIDE = matchMedia("(min-width: 56rem)");
const wide = signal(WIDE.matches);
WIDE.addEventListener("change", ({ matches }) => {
  wide.value = matches;
});

/** The threads of the game that the room is playing. */
function useRoomSource(game: View): Source {
  const { room, you, threads, send } = useRoom();
  const { origin } = new URL(room.link);
  const path = `/room/${room.id}`;
  const linkTo = (post: PostRef) =>
    game.ending
      ? `${origin}/replay/${room.replay}${postHash(post)}`
      : origin + path + postHash(post, room.games);
  return useMemo(
    () => ({
      threads,
      you,
      read: (search) => send({ type: "read-posts", ...search }),
      linkTo,
      postAt: ({ pathname, hash }) => (pathname === path ? currentPost(hash, room) : null),
    }),
    [threads, you, room.games, room.replay, game.ending],
  );
}

export function House({ game, onOutcome }: { game: View; onOutcome?(): void }) {
  const { room, isHost } = useRoom();
  const source = useRoomSource(game);
  const [notebookRead] = useDraft("notebook-read", 0);
  const own: Tab[] = !game.seat ? [] : game.seat === MODERATOR ? ["desk"] : ["notebook"];
  const tabs: Tab[] = [
    "talk",
    "act",
    ...own,
    "house",
    ...(game.seat || isHost ? (["private"] as const) : []),
  ];
  const [tab, setTab] = useState<Tab>(
    own[0] === "notebook" && !notebookRead && !game.ending ? "notebook" : "talk",
  );
  const firstAside = game.seat === MODERATOR ? "desk" : "act";
  const [lastAside, setLastAside] = useState<Tab>(firstAside);
  const [place, setPlace] = useState<(Place & { turn: number }) | null>(null);
  const [searching, setSearching] = useState(false);
  const [query, setQuery] = useDraft("search/public", NO_QUERY);
  const waitingAlone = useWaitingOnBots(game);
  useFreshSeal();
  useSky(game.ending ? "dusk" : game.phase.sky);

  const ways = useMemo(
    () => ({
      openTab(next: Tab) {
        setTab(next);
        if (next !== "talk") setLastAside(next);
      },
      openThread(next: Place) {
        setPlace({ ...next, turn: performance.now() });
        setSearching(false);
        if (!wide.peek()) setTab("talk");
      },
      openSearch(author?: string | null) {
        if (author) setQuery({ words: "", author });
        setSearching(true);
      },
    }),
    [],
  );
  const today = dayThreads(game).at(-1) ?? "";
  useEffect(() => setPlace(null), [today]);
  // The vote or the order is done with, and how it turned out is told in the thread.
  useLayoutEffect(() => setTab((open) => (open === "act" ? "talk" : open)), [game.phase.sky]);
  useEffect(() => {
    const linked = currentPost(address.value.hash, room);
    if (!linked) return;
    ways.openThread(linked);
    forgetLink();
  }, [address.value.hash]);

  const opened = place && isPublic(game, place.channel) ? place : null;
  const channel = opened?.channel ?? today;
  const wanted = tab === "talk" && wide.value ? lastAside : tab;
  const shown = tabs.includes(wanted) ? wanted : "act";
  const covered = !wide.value && shown !== "talk";
  useNewScreen([shown, channel, opened?.turn, unsealed.value].join());
  useBack(() => onOutcome?.(), Boolean(onOutcome));
  useBack(() => setPlace(null), opened !== null && (channel !== today || opened.number !== undefined));
  useBack(() => {
    setTab("talk");
    setLastAside(firstAside);
  }, tab !== "talk");
  return (
    <SourceContext.Provider value={source}>
      <Ways.Provider value={ways}>
        {waitingAlone && (
          <aside class="manor-skip">
            <SkipWaitButton game={game} />
          </aside>
        )}
        <main class="manor">
          {game.ending && (
            <div class="manor-head">
              <Heading game={game} />
              <Button icon={laurel} onClick={onOutcome}>
                {t("ui.house.outcome")}
              </Button>
            </div>
          )}
          <div class={classes("manor-talk", covered && "covered")}>
            <Talk
              key={`${channel}/${opened?.turn}`}
              game={game}
              channel={channel}
              linked={opened?.number}
              covered={covered}
            />
          </div>
          <Tabs game={game} tabs={wide.value ? tabs.slice(1) : tabs} shown={shown} onOpen={ways.openTab} />
          {shown !== "talk" && (
            <div class="manor-aside">
              <Aside key={shown} game={game} tab={shown} />
            </div>
          )}
          {searching && (
            <Search
              game={game}
              title={t("ui.search.title")}
              channels={dayThreads(game)}
              query={query}
              byAuthor
              onQuery={setQuery}
              onOpen={ways.openThread}
              onClose={() => setSearching(false)}
            >
              <h3 class="eyebrow ruled">{t("ui.search.days")}</h3>
              <Days game={game} channel={channel} />
            </Search>
          )}
        </main>
      </Ways.Provider>
    </SourceContext.Provider>
  );
}

function Aside({ game, tab }: { game: View; tab: Tab }) {
  if (tab === "house") return <Gallery game={game} />;
  if (tab === "act" && game.ending) {
    return (
      <Pane>
        <History game={game} />
      </Pane>
    );
  }
  if (tab === "act") {
    const Phase = game.phase.sky === "day" ? Vote : Night;
    return <Phase key={game.phase.serial} game={game} />;
  }
  const Inside = tab === "notebook" ? Notebook : tab === "desk" ? Study : Private;
  return (
    <Sealed what={tab}>
      <Inside game={game} />
    </Sealed>
  );
}

function Study({ game }: { game: View }) {
  return (
    <Pane>
      <ModeratorPanel game={game} />
      <h2 class="eyebrow ruled">{t("ui.desk.roster")}</h2>
      <Roster game={game} detail={(seat) => nameIn("cards", marked(game, "card")[seat] ?? "")} />
    </Pane>
  );
}
