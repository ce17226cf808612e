/** Finding posts by their words, their author, or both. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { MODERATOR } from "../nights/seats";
import { Letter } from "./Letter";
import { useSource } from "./source";

const AT_A_TIME = 20;
const TYPING_PAUSE = 300;

interface Found {
  /** Latest first. */
  posts: Post[];
  /** The threads that may hold more, latest first, and the post at which the first was left. */
  rest: string[];
  before: number | null;
}

export interface Query {
  words: string;
  /** A seat. */
  author: string | null;
}

export const NO_QUERY: Query = { words: "", author: null };

interface Props {
  game: View;
  title: string;
  /** Where to look, oldest first. */
  channels: string[];
  /** The caller keeps it, so that it outlives the sheet. */
  query: Query;
  /** Offers a choice of author. */
  byAuthor: boolean;
  /** Shown until something is sought. */
  children?: ComponentChildren;
  onQuery(query: Query): void;
  onOpen(post: PostRef): void;
  onClose(): void;
}

export function Search({
  game,
  title,
  channels,
  query,
  byAuthor,
  children,
  onQuery,
  onOpen,
  onClose,
}: Props) {
  const { words, author } = query;
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="search stack">
        <input
          type="search"
          dir="auto"
          maxLength={100}
          value={words}
          aria-label={t("ui.search.words")}
          placeholder={t("ui.search.words")}
          onInput={({ currentTarget }) => onQuery({ words: currentTarget.value, author })}
        />
        {byAuthor && (
          <select
            value={author ?? ""}
            aria-label={t("ui.search.author")}
            onChange={({ currentTarget }) => onQuery({ words, author: currentTarget.value || null })}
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
        {words.trim() || author ? (
          <>
            <Results
              key={`${author}/${words}`}
              game={game}
              channels={channels}
              query={query}
              onOpen={onOpen}
            />
            <Button look="quiet" onClick={() => onQuery(NO_QUERY)}>
              {t("ui.search.clear")}
            </Button>
          </>
        ) : (
          children
        )}
      </div>
    </Sheet>
  );
}

function Results({ game, channels, query, onOpen }: Pick<Props, "game" | "channels" | "query" | "onOpen">) {
  const { read } = useSource();
  const { words: search, author } = query;
  const [found, setFound] = useState<Found | null>(null);
  const [wanted, setWanted] = useState(AT_A_TIME);

  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      let { posts, rest, before }: Found = found ?? {
        posts: [],
        rest: [...channels].reverse(),
        before: null,
      };
      while (current && rest.length && posts.length < wanted) {
        const page = await read({
          channel: rest[0],
          before,
          author,
          search,
          count: AT_A_TIME,
        });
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
        <Letter key={`${post.channel}/${post.number}`} game={game} post={post} onOpen={onOpen} />
      ))}
      {found && found.rest.length > 0 && (
        <Button onClick={() => setWanted(found.posts.length + AT_A_TIME)}>{t("ui.search.more")}</Button>
      )}
    </>
  );
}
