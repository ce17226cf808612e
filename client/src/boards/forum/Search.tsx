/** Finds posts by their words, their author, or both. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { t } from "../../text/words";
import type { Post, View } from "../../wire";
import { MODERATOR } from "../nights/seats";
import { useForum } from "./context";
import { type Navigation, NO_QUERY } from "./navigation";
import { PostCard } from "./PostCard";

const PAGE_SIZE = 20;
const TYPING_PAUSE = 300;

interface Props {
  game: View;
  /** Where to look, oldest first. */
  channels: string[];
  navigation: Navigation;
  title?: string;
  /** Leaves out the choice of author. */
  wordsOnly?: boolean;
  /** Shown while the query is empty. */
  children?: ComponentChildren;
}

export function Search(props: Props) {
  const { game, title = t("ui.search.title") } = props;
  const { searching, query, setQuery, closeSearch } = props.navigation;
  const { words, author } = query;
  if (!searching) return null;
  return (
    <Sheet title={title} onClose={closeSearch}>
      <div class="search stack">
        <input
          type="search"
          dir="auto"
          maxLength={100}
          value={words}
          aria-label={t("ui.search.words")}
          placeholder={t("ui.search.words")}
          onInput={({ currentTarget }) => setQuery({ words: currentTarget.value, author })}
        />
        {!props.wordsOnly && (
          <select
            value={author ?? ""}
            aria-label={t("ui.search.author")}
            onChange={({ currentTarget }) => setQuery({ words, author: currentTarget.value || null })}
          >
            <option value="">{t("ui.search.anybody")}</option>
            {game.players.map(({ seat, name }) => (
              <option key={seat} value={seat}>
                {t("ui.search.by", { name })}
              </option>
            ))}
            {game.moderated && <option value={MODERATOR}>{t("ui.search.by-moderator")}</option>}
          </select>
        )}
        {words.trim() || author ? <Results key={`${author}/${words}`} {...props} /> : props.children}
      </div>
    </Sheet>
  );
}

interface Found {
  /** The latest comes first. */
  posts: Post[];
  /** The channels that are not yet searched to the end, latest first. */
  rest: string[];
  /** The post at which the search of the first of those stopped. */
  before: number | null;
}

function Results({ game, channels, navigation: { query, setQuery, openThread } }: Props) {
  const { read } = useForum();
  const { words: search, author } = query;
  const [found, setFound] = useState<Found | null>(null);
  const [wanted, setWanted] = useState(PAGE_SIZE);

  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      let { posts, rest, before }: Found = found ?? {
        posts: [],
        rest: [...channels].reverse(),
        before: null,
      };
      while (current && rest.length && posts.length < wanted) {
        const page = await read({ channel: rest[0], before, author, search, count: PAGE_SIZE });
        if (!page) return;
        before = page.more ? (page.posts[0]?.number ?? null) : null;
        rest = page.more ? rest : rest.slice(1);
        posts = [...posts, ...page.posts.filter(({ notice, hidden }) => !notice && !hidden).reverse()];
      }
      if (current) setFound({ posts, rest, before });
    }, TYPING_PAUSE);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted]);

  return (
    <>
      <p class="aside-note fine" role="status">
        {found
          ? t(found.rest.length ? "ui.search.latest" : "ui.search.found", { count: found.posts.length })
          : t("ui.search.looking")}
      </p>
      {found?.posts.map((post) => (
        <PostCard key={`${post.channel}/${post.number}`} game={game} post={post} onOpen={openThread} />
      ))}
      {found && found.rest.length > 0 && (
        <Button onClick={() => setWanted(found.posts.length + PAGE_SIZE)}>{t("ui.search.more")}</Button>
      )}
      <Button look="quiet" onClick={() => setQuery(NO_QUERY)}>
        {t("ui.search.clear")}
      </Button>
    </>
  );
}
