/** The posts that a player has marked to come back to. */
import ribbon from "icon:lucide/bookmark";
import unmark from "icon:lucide/bookmark-x";
import { useEffect, useState } from "preact/hooks";
import { Button, IconButton } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isPublic, isSamePost } from "./channels";
import { PostLink } from "./PostLink";
import { secretsShown } from "./PrivacyCover";

const PAGE_SIZE = 10;

export function BookmarkButton({ post }: { post: Post }) {
  const { personal } = useRoom();
  const marked = personal.bookmarks.value.some((it) => isSamePost(it, post));
  return (
    <Button icon={marked ? unmark : ribbon} onClick={() => personal.setBookmark(post, !marked)}>
      {t(marked ? "ui.bookmarks.remove" : "ui.bookmarks.add")}
    </Button>
  );
}

export function Bookmarks({ game }: { game: View }) {
  const { personal, send } = useRoom();
  const [fetched, setFetched] = useState<Post[]>([]);
  const [pages, setPages] = useState(1);
  const all = personal.bookmarks.value;
  const listed = all.filter(({ channel }) => secretsShown.value || isPublic(game, channel));
  const wanted = listed.slice(0, pages * PAGE_SIZE);
  const postOf = (bookmark: PostRef) => fetched.find((post) => isSamePost(post, bookmark));
  const missing = wanted.find((bookmark) => !postOf(bookmark));
  useEffect(() => {
    if (!missing) return;
    send({ type: "read-bookmarks", skip: all.indexOf(missing) }).then(
      (page) => page && setFetched((before) => [...page.posts, ...before]),
    );
  }, [missing]);
  return (
    <>
      {!listed.length && <p class="fine">{t("ui.bookmarks.none")}</p>}
      {listed.length > 0 && (
        <ul class="rows">
          {wanted
            .flatMap((bookmark) => postOf(bookmark) ?? [])
            .map((post) => (
              <li key={`${post.channel}/${post.number}`} class="bookmark">
                <PostLink game={game} post={post} />
                <IconButton
                  icon={unmark}
                  label={t("ui.bookmarks.remove-post", { number: post.number })}
                  onClick={() => personal.setBookmark(post, false)}
                />
              </li>
            ))}
        </ul>
      )}
      {wanted.length < listed.length && (
        <Button onClick={() => setPages(pages + 1)}>{t("ui.catch-up.more")}</Button>
      )}
      {game.seat && !secretsShown.value && <p class="fine">{t("ui.bookmarks.sealed")}</p>}
    </>
  );
}
