/** Finding public posts by their words, their author, or both. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { useRoom } from "../../room/context";
import { t } from "../../text/words";
import type { Post, View } from "../../wire";
import { MODERATOR } from "../nights/table";
import { dayThreads } from "./channels";
import { Letter } from "./Letter";
import { Days } from "./Talk";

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
  channel: string;
  author: string | null;
  onClose(): void;
}

export function Search({ game, channel, author: firstAuthor, onClose }: Props) {
  const { send } = useRoom();
  const [search, setSearch] = useState("");
  const [author, setAuthor] = useState(firstAuthor);
  const [found, setFound] = useState<Found | null>(null);
  const [wanted, setWanted] = useState(AT_A_TIME);

  useEffect(() => {
    if (!search.trim() && !author) return;
    let current = true;
    const timer = setTimeout(async () => {
      let { posts, rest, before }: Found = found ?? {
        posts: [],
        rest: [...dayThreads(game)].reverse(),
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
    <Sheet title={t("ui.search.title")} onClose={onClose}>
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
        {!search.trim() && !author && (
          <>
            <h3 class="eyebrow ruled">{t("ui.search.days")}</h3>
            <Days game={game} channel={channel} />
          </>
        )}
        <p class="aside-note fine" role="status">
          {found &&
            t(found.rest.length ? "ui.search.latest" : "ui.search.found", { count: found.posts.length })}
        </p>
        {found?.posts.map((post) => (
          <Letter key={`${post.channel}/${post.number}`} game={game} post={post} found />
        ))}
        {found && found.rest.length > 0 && (
          <Button onClick={() => setWanted(found.posts.length + AT_A_TIME)}>{t("ui.search.more")}</Button>
        )}
      </div>
    </Sheet>
  );
}
