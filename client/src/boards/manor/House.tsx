import laurel from "icon:game-icons/laurel-crown";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { useSky } from "../../parts/Sky";
import { useRoom } from "../../room/context";
import { SkipTheWait, useWaitingAlone } from "../../room/practice";
import { address, redirect } from "../../router";
import { nameIn, t } from "../../text/words";
import type { PostRef, View } from "../../wire";
import { Desk, Roster } from "../nights/Desk";
import { MODERATOR, marked } from "../nights/table";
import { dayThreads, isPublic, linkedPost } from "./channels";
import { Gallery } from "./Guests";
import { Heading } from "./Hour";
import { Night } from "./Night";
import { Notebook } from "./Notebook";
import { Pane } from "./Pane";
import { Private } from "./Private";
import { Sealed, useFreshSeal } from "./Seal";
import { Search } from "./Search";
import { Tabs } from "./Tabs";
import { Days, Talk } from "./Talk";
import { History, Vote } from "./Vote";
import { type Tab, useJotting, Ways } from "./visit";

const WIDE = matchMedia("(min-width: 56rem)");
const wide = signal(WIDE.matches);
WIDE.addEventListener("change", ({ matches }) => {
  wide.value = matches;
});

type Place = Pick<PostRef, "channel"> & Partial<PostRef>;

export function House({ game, onOutcome }: { game: View; onOutcome(): void }) {
  const { isHost } = useRoom();
  const [notebookRead] = useJotting("notebook-read", 0);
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
  const [lastAside, setLastAside] = useState<Tab>(game.seat === MODERATOR ? "desk" : "act");
  const [place, setPlace] = useState<(Place & { turn: number }) | null>(null);
  const [search, setSearch] = useState<{ author: string | null } | null>(null);
  const waitingAlone = useWaitingAlone(game);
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
        setSearch(null);
        if (!wide.peek()) setTab("talk");
      },
      openSearch: (author: string | null) => setSearch({ author }),
    }),
    [],
  );
  const today = dayThreads(game).at(-1) ?? "";
  useEffect(() => setPlace(null), [today]);
  // The vote or the order is done with, and how it turned out is told in the thread.
  useLayoutEffect(() => setTab((open) => (open === "act" ? "talk" : open)), [game.phase.sky]);
  useEffect(() => {
    const linked = linkedPost(address.value.hash);
    if (!linked) return;
    ways.openThread(linked);
    redirect(address.value.pathname);
  }, [address.value.hash]);

  const opened = place && isPublic(game, place.channel) ? place : null;
  const channel = opened?.channel ?? today;
  const wanted = tab === "talk" && wide.value ? lastAside : tab;
  const shown = tabs.includes(wanted) ? wanted : "act";
  const covered = !wide.value && shown !== "talk";
  return (
    <Ways.Provider value={ways}>
      {waitingAlone && (
        <aside class="manor-skip">
          <SkipTheWait game={game} />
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
        {search && (
          <Search
            game={game}
            title={t("ui.search.title")}
            channels={dayThreads(game)}
            author={search.author}
            onOpen={ways.openThread}
            onClose={() => setSearch(null)}
          >
            <h3 class="eyebrow ruled">{t("ui.search.days")}</h3>
            <Days game={game} channel={channel} />
          </Search>
        )}
      </main>
    </Ways.Provider>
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
      <Desk game={game} />
      <h2 class="eyebrow ruled">{t("ui.desk.roster")}</h2>
      <Roster game={game} detail={(seat) => nameIn("cards", marked(game, "card")[seat] ?? "")} />
    </Pane>
  );
}
