/** Searches the timeline by words, author, day and kind. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { channelName } from "../../room/channels";
import { leaversOf } from "../../room/handovers";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { MODERATOR } from "../nights/seats";
import { dayOf, dayThreads, isPublic } from "./channels";
import { useForum } from "./context";
import { type Navigation, NO_QUERY } from "./navigation";
import { SearchResult } from "./SearchResult";
import { type Found, findMore, KINDS, NOTHING_YET } from "./searchPages";

const PAGE_SIZE = 20;
const TYPING_PAUSE = 300;

interface Props {
  game: View;
  /** Nothing from any other channel is shown or counted. */
  channels: string[];
  navigation: Navigation;
  title?: string;
  /** Leaves out the choice of author. */
  wordsOnly?: boolean;
  /** Shown while the query is empty. */
  children?: ComponentChildren;
}

export function Search(props: Props) {
  const { game, channels, title = t("ui.search.title") } = props;
  const { searching, query, setQuery, closeSearch } = props.navigation;
  if (!searching) return null;

  const filter = (field: "author" | "day" | "kind", options: [value: string, label: string][]) => (
    <select
      value={query[field] ?? ""}
      aria-label={t(`ui.search.${field}`)}
      onChange={({ currentTarget }) => setQuery({ ...query, [field]: currentTarget.value || null })}
    >
      <option value="">{t(`ui.search.any-${field}`)}</option>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  const authors = game.players.map(({ seat, name }): [string, string] => [
    seat,
    t("ui.search.from", { name: [...leaversOf(game, seat), name].join(" / ") }),
  ]);
  if (game.moderated) authors.push([MODERATOR, t("ui.search.from-moderator")]);
  const days = dayThreads(game).map((it): [string, string] => [`${dayOf(it)}`, channelName(it)]);
  const kinds = Object.keys(KINDS).map((it): [string, string] => [it, t(`ui.search.kinds.${it}`)]);
  const asks = query.words.trim() || query.author || query.day || query.kind;
  return (
    <Sheet title={title} onClose={closeSearch}>
      <div class="search stack">
        <input
          type="search"
          dir="auto"
          maxLength={100}
          value={query.words}
          aria-label={t("ui.search.words")}
          placeholder={t("ui.search.words")}
          onInput={({ currentTarget }) => setQuery({ ...query, words: currentTarget.value })}
        />
        <div class="search-filters">
          {!props.wordsOnly && filter("author", authors)}
          {days.length > 1 && filter("day", days)}
          {channels.some((it) => isPublic(game, it)) && filter("kind", kinds)}
        </div>
        {asks ? <Results key={JSON.stringify(query)} {...props} /> : props.children}
      </div>
    </Sheet>
  );
}

function Results({ game, channels, navigation: { query, setQuery, openThread } }: Props) {
  const { timeline } = useForum();
  const [found, setFound] = useState<Found | null>(null);
  const [failed, setFailed] = useState(false);
  // This is an object so that asking again for as many starts another read.
  const [wanted, want] = useState({ count: PAGE_SIZE });

  useEffect(() => {
    let current = true;
    const read: typeof timeline.read = async (it) => (current ? timeline.read(it) : null);
    async function look() {
      // One more than is shown tells whether there are more.
      const next = await findMore(read, query, channels, found ?? NOTHING_YET, wanted.count + 1);
      if (!current) return;
      setFailed(!next);
      if (next) setFound(next);
    }
    const timer = setTimeout(look, found ? 0 : TYPING_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted]);

  const shown = found?.entries.slice(0, wanted.count) ?? [];
  const more = found && (found.more || found.entries.length > shown.length);
  const state = failed ? "failed" : !found ? "looking" : more ? "latest" : "found";
  return (
    <>
      <p class="aside-note fine" role="status">
        {t(`ui.search.${state}`, { count: shown.length })}
      </p>
      {shown.map((entry) => (
        <SearchResult
          key={`${entry.channel}/${entry.index}`}
          {...{ game, entry }}
          search={query.words}
          onOpen={openThread}
        />
      ))}
      {(more || failed) && (
        <Button onClick={() => want({ count: shown.length + PAGE_SIZE })}>
          {t(failed ? "ui.try-again" : "ui.search.more")}
        </Button>
      )}
      <Button look="quiet" onClick={() => setQuery(NO_QUERY)}>
        {t("ui.search.clear")}
      </Button>
    </>
  );
}
