/** A finished game's threads, the private groups' included. It needs only the id of a replay, and no room. */
import glass from "icon:lucide/search";
import { useEffect, useMemo, useState } from "preact/hooks";
import { reasonFor, request } from "../../net/api";
import { Threads } from "../../net/threads";
import { Stretches } from "../../net/timeline";
import { Button, IconButton } from "../../parts/controls";
import { useSky } from "../../parts/Sky";
import { useNewScreen } from "../../parts/taps";
import { channelName } from "../../room/channels";
import { postHash } from "../../room/postLinks";
import { useBack } from "../../router";
import { type Fact, FactText, t } from "../../text/words";
import type { EntryRef, Page, PostRef, Thread as Summary, TallyAt, Timeline, View } from "../../wire";
import { dayThreads, FIRST_THREAD, isPublic } from "./channels";
import { type Forum, ForumContext } from "./context";
import { DayThread } from "./DayThread";
import { NO_QUERY, type Place, useNavigation } from "./navigation";
import { PageTabs } from "./PageTabs";
import { FinishedHeading } from "./PhaseHeader";
import { Search } from "./Search";
import { Thread } from "./Thread";

interface Props {
  game: View;
  replay: string;
  /** What links to its posts begin with. */
  origin: string;
  start: Place;
  onClose(): void;
}

/** In an address, a post or an entry is written as `day-2.14`, and a list has commas. */
function asParameters(query: object): URLSearchParams {
  const written = (value: Partial<PostRef & EntryRef>) =>
    value.channel ? `${value.channel}.${value.number ?? value.index}` : `${value}`;
  return new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, written(value)]] : [])),
  );
}

export function GameRecord({ game, replay, origin, start, onClose }: Props) {
  const navigation = useNavigation(useState(NO_QUERY), start);
  const { place, openThread, openSearch } = navigation;
  const [problem, setProblem] = useState<Fact | null>(null);
  const [loaded, setLoaded] = useState(false);
  const get = <T,>(path: string, query = {}) =>
    request<T>(`replays/${replay}/${path}?${asParameters(query)}`).catch((error) => {
      setProblem(reasonFor(error));
      return null;
    });
  const forum = useMemo((): Forum => {
    const threads = new Threads({
      read: ({ channel, ...range }) => get<Page>(`threads/${channel}`, range),
      markRead() {},
    });
    const timeline = new Stretches((query) => get<Timeline>("timeline", query));
    const readTally: Forum["readTally"] = async (at) => (await get<TallyAt>("tally", at))?.tally ?? null;
    const linkTo: Forum["linkTo"] = (post) => `${origin}/replay/${replay}${postHash(post)}`;
    // It needs no `postAt`. Links in its posts lead to the room, which redirects them to the record.
    return {
      threads,
      timeline,
      you: null,
      writable: [],
      readTally,
      linkTo,
      openTab() {},
      openThread,
      openSearch,
    };
  }, [replay]);
  async function load() {
    setProblem(null);
    const summary = await get<Record<string, Summary>>("threads");
    if (!summary) return;
    forum.threads.restart(summary, true);
    setLoaded(true);
  }
  useEffect(() => {
    load();
  }, [forum]);
  useSky("dusk");
  useBack(onClose);
  useNewScreen(place?.visit);

  const channels = [...new Set([...dayThreads(game), ...Object.keys(forum.threads.summary.value)])];
  const opened = place && channels.includes(place.channel) ? place : null;
  const channel = opened?.channel ?? channels[0] ?? FIRST_THREAD;
  const Channel = isPublic(game, channel) ? DayThread : Thread;
  const head = (
    <PageTabs
      pages={channels}
      chosen={channel}
      label={channelName}
      onChoose={(it) => openThread({ channel: it })}
    />
  );
  const tool = <IconButton icon={glass} label={t("ui.search.title")} onClick={() => openSearch()} />;
  return (
    <main class="forum record">
      <FinishedHeading game={game} onClose={onClose}>
        {problem && (
          <p class="banner" role="alert">
            <FactText fact={problem} table="refusals" />
            <Button onClick={load}>{t("ui.try-again")}</Button>
          </p>
        )}
      </FinishedHeading>
      <ForumContext.Provider value={forum}>
        <div class="forum-talk">
          {loaded && (
            <Channel
              key={place?.visit}
              {...{ game, channel, head, tool }}
              linked={opened?.number}
              linkedEntry={opened?.index}
            />
          )}
        </div>
        <Search game={game} channels={channels} navigation={navigation} />
      </ForumContext.Provider>
    </main>
  );
}
