/** Finding posts by their words, their author, or both. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { useRoom } from "../../room/context";
import { t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { MODERATOR } from "../nights/table";
import { Letter } from "./Letter";

const AT_A_TIME = 20;
const TYPING_PAUSE = 300;

interface Found {
  /** Latest first. */
  posts: Post[];
  /** The threads that may hold more, latest first, and the post at which the first was left. */
  rest: string[];
  before: number | null;
}

interface Props {
  game: View;
  title: string;
  /** Where to look, oldest first. */
  channels: string[];
  /** Whose posts to begin with. Left out, there is no choice of author. */
  author?: string | null;
  /** Shown until something is sought. */
  children?: ComponentChildren;
  onOpen(post: PostRef): void;
  onClose(): void;
}

export function Search({ game, title, channels, author: firstAuthor, children, onOpen, onClose }: Props) {
  const { send } = useRoom();
  const [search, setSearch] = useState("");
  const [author, setAuthor] = useState(firstAuthor ?? null);
  const [found, setFound] = useState<Found | null>(null);
  const [wanted, setWanted] = useState(AT_A_TIME);

  useEffect(() => {
    if (!search.trim() && !author) return;
    let current = true;
    const timer = setTimeout(async () => {
      let { posts, rest, before }: Found = found ?? {
        posts: [],
        rest: [...channels].reverse(),
        before: null,
      };
      while (current && rest.length && posts.length < wanted) {
        const page = await send({
          type: "read-posts",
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
  }, [search, author, wanted]);

  const afresh = () => {
    setFound(null);
    setWanted(AT_A_TIME);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="search stack">
        <input
          type="search"
          dir="auto"
          maxLength={100}
          value={search}
          aria-label={t("ui.search.words")}
          placeholder={t("ui.search.words")}
          onInput={({ currentTarget }) => {
            afresh();
            setSearch(currentTarget.value);
          }}
        />
        {firstAuthor !== undefined && (
          <select
            value={author ?? ""}
            aria-label={t("ui.search.author")}
            onChange={({ currentTarget }) => {
              afresh();
              setAuthor(currentTarget.value || null);
            }}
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
        {!search.trim() && !author && children}
        <p class="aside-note fine" role="status">
          {found &&
            t(found.rest.length ? "ui.search.latest" : "ui.search.found", { count: found.posts.length })}
        </p>
        {found?.posts.map((post) => (
          <Letter key={`${post.channel}/${post.number}`} game={game} post={post} onOpen={onOpen} />
        ))}
        {found && found.rest.length > 0 && (
          <Button onClick={() => setWanted(found.posts.length + AT_A_TIME)}>{t("ui.search.more")}</Button>
        )}
      </div>
    </Sheet>
  );
}
