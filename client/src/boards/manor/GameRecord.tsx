/** A finished game's threads, with the den and the graveyard. It needs a replay's id, and no room. */
import laurel from "icon:game-icons/laurel-crown";
import glass from "icon:lucide/search";
import { useEffect, useMemo, useState } from "preact/hooks";
import { reasonFor, request } from "../../net/api";
import { type Search as PostQuery, Threads } from "../../net/threads";
import { Button, IconButton } from "../../parts/controls";
import { useSky } from "../../parts/Sky";
import { useNewScreen } from "../../parts/taps";
import { channelName } from "../../room/channels";
import { postHash } from "../../room/postLinks";
import { useBack } from "../../router";
import { type Fact, FactText, t } from "../../text/words";
import type { Page, Thread as Summary, View } from "../../wire";
import { dayThreads, isPublic } from "./channels";
import { Hour } from "./Hour";
import { Leaves } from "./Pane";
import { NO_QUERY, Search } from "./Search";
import { type Source, SourceContext } from "./source";
import { Talk } from "./Talk";
import { Thread } from "./Thread";
import { type Place, Ways } from "./visit";

interface Props {
  game: View;
  replay: string;
  /** What links to its posts begin with. */
  origin: string;
  start: Place;
  onClose(): void;
}

function useRecord(replay: string, origin: string) {
  const [problem, setProblem] = useState<Fact | null>(null);
  const [loaded, setLoaded] = useState(false);
  const get = <T,>(path: string) =>
    request<T>(`replays/${replay}/threads${path}`).catch((error) => {
      setProblem(reasonFor(error));
      return null;
    });
  const source = useMemo((): Source => {
    const read = ({ channel, ...filters }: PostQuery) => {
      const given = Object.entries(filters).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
      return get<Page>(`/${channel}?${new URLSearchParams(given)}`);
    };
    return {
      threads: new Threads({ read, markRead() {} }),
      you: null,
      read,
      linkTo: (post) => `${origin}/replay/${replay}${postHash(post)}`,
      // The links in its posts were made during the game, so they lead to the room, which sends them on.
      postAt: () => null,
    };
  }, [replay]);
  async function load() {
    setProblem(null);
    const summary = await get<Record<string, Summary>>("");
    if (!summary) return;
    source.threads.restart(summary, true);
    setLoaded(true);
  }
  useEffect(() => {
    load();
  }, [source]);
  return { source, loaded, problem, load };
}

export function GameRecord({ game, replay, origin, start, onClose }: Props) {
  const { source, loaded, problem, load } = useRecord(replay, origin);
  const [place, setPlace] = useState({ ...start, turn: 0 });
  const [searching, setSearching] = useState(false);
  const [query, setQuery] = useState(NO_QUERY);
  const ways = useMemo(
    () => ({
      openTab() {},
      openThread(next: Place) {
        setPlace(({ turn }) => ({ ...next, turn: turn + 1 }));
        setSearching(false);
      },
      openSearch(author?: string | null) {
        if (author) setQuery({ words: "", author });
        setSearching(true);
      },
    }),
    [],
  );
  useSky("dusk");
  useBack(onClose);
  useNewScreen(place.turn);

  const channels = [...new Set([...dayThreads(game), ...Object.keys(source.threads.summary.value)])];
  const channel = channels.includes(place.channel) ? place.channel : (channels[0] ?? "");
  const thread = {
    game,
    channel,
    linked: channel === place.channel ? place.number : undefined,
    head: (
      <Leaves
        leaves={channels}
        chosen={channel}
        label={channelName}
        onChoose={(next) => ways.openThread({ channel: next })}
      />
    ),
  };
  const tool = <IconButton icon={glass} label={t("ui.search.title")} onClick={() => ways.openSearch()} />;
  return (
    <main class="manor record">
      <div class="manor-head">
        <Hour game={game} />
        <Button icon={laurel} onClick={onClose}>
          {t("ui.house.outcome")}
        </Button>
        {problem && (
          <p class="banner" role="alert">
            <FactText fact={problem} table="refusals" />
            <Button onClick={load}>{t("ui.try-again")}</Button>
          </p>
        )}
      </div>
      <SourceContext.Provider value={source}>
        <Ways.Provider value={ways}>
          <div class="manor-talk">
            {!loaded ? null : isPublic(game, channel) ? (
              <Talk key={place.turn} {...thread} />
            ) : (
              <Thread key={place.turn} {...thread} tool={tool} />
            )}
          </div>
          {searching && (
            <Search
              game={game}
              title={t("ui.search.title")}
              channels={channels}
              query={query}
              byAuthor
              onQuery={setQuery}
              onOpen={ways.openThread}
              onClose={() => setSearching(false)}
            />
          )}
        </Ways.Provider>
      </SourceContext.Provider>
    </main>
  );
}
