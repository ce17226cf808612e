/** A game in progress. A phone shows one tab at a time; anything wider keeps the thread beside the others. */
import house from "icon:game-icons/card-random";
import talk from "icon:game-icons/conversation";
import keyhole from "icon:game-icons/keyring";
import laurel from "icon:game-icons/laurel-crown";
import moon from "icon:game-icons/moon";
import notebook from "icon:game-icons/notebook";
import ballot from "icon:game-icons/pointing";
import quill from "icon:game-icons/quill-ink";
import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { useSky } from "../../parts/Sky";
import { useRoom } from "../../room/context";
import { SkipTheWait, useWaitingAlone } from "../../room/practice";
import { address, redirect } from "../../router";
import { nameIn, t } from "../../text/words";
import type { PostRef, View } from "../../wire";
import { Desk, Roster } from "../nights/Desk";
import { isDead, MODERATOR, marked } from "../nights/table";
import { dayThreads, isPublic, linkedPost, usePrivateChannels } from "./channels";
import { Gallery } from "./Guests";
import { Heading } from "./Hour";
import { Night } from "./Night";
import { Notebook } from "./Notebook";
import { Pane, Unread } from "./Pane";
import { Private } from "./Private";
import { Sealed, unsealed } from "./Seal";
import { Search } from "./Search";
import { Talk } from "./Talk";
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
          <Search game={game} channel={channel} author={search.author} onClose={() => setSearch(null)} />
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

function Tabs({
  game,
  tabs,
  shown,
  onOpen,
}: {
  game: View;
  tabs: Tab[];
  shown: Tab;
  onOpen(tab: Tab): void;
}) {
  const { threads } = useRoom();
  const { rooms, lines } = usePrivateChannels(game);
  const [notebookRead] = useJotting("notebook-read", 0);
  const seat = game.seat ?? "";
  const night = game.phase.sky === "night" && !game.ending;
  const icons: Record<Tab, Glyph> = {
    talk,
    act: night ? moon : ballot,
    notebook,
    desk: quill,
    house,
    private: keyhole,
  };
  // Under the seal a tab must look the same for a wolf as for anybody, so the den isn't counted.
  const unread: Partial<Record<Tab, string[]>> = {
    talk: dayThreads(game).slice(-1),
    private: unsealed.value ? [...rooms, ...lines] : lines,
  };
  const playing = seat in game.prompts && seat !== MODERATOR && !isDead(game, seat);
  const calling: Partial<Record<Tab, boolean>> = {
    act: playing && (night ? !game.answers[seat] : !marked(game, "vote")[seat]),
    notebook: playing && notebookRead < game.phase.day,
    desk: game.phase.name === "resolution" && !game.ending,
  };
  return (
    <nav class="manor-tabs" aria-label={t("ui.tabs.title")}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          data-tab={tab}
          aria-current={tab === shown}
          onClick={() => onOpen(tab)}
        >
          <Icon of={icons[tab]} />
          {t(`ui.tabs.${tab === "act" && night ? "night" : tab}`)}
          <Unread count={(unread[tab] ?? []).reduce((sum, channel) => sum + threads.unread(channel), 0)} />
          {calling[tab] && (
            <span class="ember">
              <span class="unseen">{t("ui.tabs.calling")}</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
