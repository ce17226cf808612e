/** A channel to read and write in. It opens where its reader left off, and draws only a range of its posts. */
import down from "icon:lucide/arrow-down";
import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../parts/controls";
import { channelName, usePostsOf } from "../../room/channels";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { Composer, UnsentDraft } from "./Composer";
import { isEarlierDay } from "./channels";
import { useForum } from "./context";
import { PostCard } from "./PostCard";
import { useReadMarks } from "./readMarks";

const PAGE_SIZE = 40;
/** How many posts are drawn above the one that a thread opens at. */
const LEAD_IN = 5;
/** In pixels: this near the end counts as being there. */
const NEAR = 80;
const OPEN_ENDED = Number.POSITIVE_INFINITY;

export interface ThreadProps {
  game: View;
  channel: string;
  /** The post to open at. */
  linked?: number;
  /** The thread is behind another tab, so nothing is marked as read. */
  covered?: boolean;
  /** How many announcements it holds. */
  news?: number;
  head?: ComponentChildren;
  /** These go before the first post, and after the last. */
  opening?: ComponentChildren;
  closing?: ComponentChildren;
  /** Draws whatever else happened after one time, and up to another. */
  between?(from: number, to: number): ComponentChildren;
  /** Goes over the composer. */
  bar?: ComponentChildren;
  /** Goes beside the composer. */
  tool?: ComponentChildren;
  /** Replaces the composer for somebody who may not post. */
  otherwise?: ComponentChildren;
}

/** It chooses where to open only once, so give it a new key to open it somewhere else. */
export function Thread(props: ThreadProps) {
  const { game, channel, linked, covered, news, between } = props;
  const { threads, you, writable } = useForum();
  const length = threads.length(channel);
  const unread = threads.unread(channel);
  const [firstUnread, setFirstUnread] = useState(you ? threads.firstUnread(channel) : null);
  const around = (number: number) => ({
    first: Math.max(1, number < PAGE_SIZE ? 1 : number - (number === length ? PAGE_SIZE : LEAD_IN)),
    last: number + PAGE_SIZE < length ? number + PAGE_SIZE : OPEN_ENDED,
  });
  // A record is read from its beginning.
  const start = linked ? Math.min(linked, length) : you ? firstUnread : 1;
  const [{ first, last }, setRange] = useState(() => around(start ?? length));
  const posts = usePostsOf(threads, channel, first, last);
  const loaded = posts.length === Math.min(last, length) - first + 1;
  const reachesEnd = last === OPEN_ENDED;
  const mayPost = writable.includes(channel);

  const scroller = useRef<HTMLDivElement>(null);
  /** The post to scroll to once it has been fetched. `OPEN_ENDED` means the end of the thread. */
  const anchor = useRef(start === 1 && !linked ? null : (start ?? (length ? OPEN_ENDED : null)));
  const drawnLength = useRef(length);
  const seen = useRef({ news, covered });
  const following = useRef(false);
  const [atEnd, setAtEnd] = useState(true);
  useReadMarks(scroller, channel, covered);

  function trackScroll() {
    const box = scroller.current;
    if (!box || !loaded) return;
    following.current = reachesEnd && box.scrollHeight - box.scrollTop - box.clientHeight < NEAR;
    setAtEnd(following.current);
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !loaded) return;
    // Announcements just before the first unread post are new too, so it scrolls to the line above them.
    const sought = anchor.current === firstUnread && firstUnread && !linked ? ".new-from, " : "";
    const post = box.querySelector<HTMLElement>(`${sought}[data-number="${anchor.current}"]`);
    // The thread follows new posts while it is being watched, but never scrolls past several that came at once.
    const there = !covered && !document.hidden && (length > 0 || !seen.current.covered);
    const added = length - drawnLength.current;
    const keepsUp = following.current && there && added <= 1;
    if (post) box.scrollTop = post.offsetTop - NEAR / 2;
    else if (keepsUp || anchor.current === OPEN_ENDED) box.scrollTop = box.scrollHeight;
    else if (added > 0 && threads.unread(channel) === added && posts.at(-1)?.member !== you)
      setFirstUnread(drawnLength.current + 1);
    drawnLength.current = length;
    anchor.current = null;
    trackScroll();
  }, [loaded, first, last, length, covered, game.journal.length]);

  // A reader with no unread posts who is in another tab comes back to the latest announcement.
  useLayoutEffect(() => {
    if (seen.current.covered && seen.current.news !== news && !unread) toEnd();
    seen.current = { news, covered };
  }, [news, covered]);

  useEffect(() => {
    addEventListener("visibilitychange", trackScroll);
    return () => removeEventListener("visibilitychange", trackScroll);
  });

  // The end stays in sight when the composer grows, or a phone's keyboard opens.
  useEffect(() => {
    const box = scroller.current;
    const resized = new ResizeObserver(
      () => following.current && drawnLength.current > 0 && box?.scrollTo(0, box.scrollHeight),
    );
    if (box) resized.observe(box);
    return () => {
      resized.disconnect();
    };
  }, []);

  function toEnd() {
    following.current = true;
    if (reachesEnd) return scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    anchor.current = OPEN_ENDED;
    setRange(around(length));
  }
  function earlier() {
    anchor.current = first;
    setRange({ first: Math.max(1, first - PAGE_SIZE), last });
  }
  const later = () => setRange({ first, last: around(last).last });

  return (
    <div class="pane">
      {props.head}
      <div class="thread-frame">
        <section
          class="pane-scroll thread"
          aria-label={channelName(channel)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
          ref={scroller}
          onScroll={trackScroll}
        >
          {first > 1 && <Button onClick={earlier}>{t("ui.thread.earlier", { count: first - 1 })}</Button>}
          {first === 1 && props.opening}
          {posts.map((post, index) => (
            <Fragment key={post.number}>
              {post.number === firstUnread && firstUnread > 1 && (
                <p class="new-from eyebrow ruled">{t("ui.thread.new")}</p>
              )}
              {between?.(posts[index - 1]?.at ?? (post.number > 1 ? post.at : 0), post.at)}
              <PostCard game={game} post={post} linked={post.number === linked} />
            </Fragment>
          ))}
          {reachesEnd && loaded && between?.(posts.at(-1)?.at ?? 0, OPEN_ENDED)}
          {reachesEnd && you && !mayPost && !isEarlierDay(game, channel) && (
            <UnsentDraft game={game} channel={channel} />
          )}
          {reachesEnd && props.closing}
          {!reachesEnd && <Button onClick={later}>{t("ui.thread.later", { count: length - last })}</Button>}
        </section>
        {!atEnd && length > 0 && (
          <IconButton icon={down} label={t("ui.thread.to-end")} badge={you ? unread : 0} onClick={toEnd} />
        )}
      </div>
      {props.bar}
      <div class="pane-foot thread-foot">
        {props.tool}
        {mayPost ? <Composer game={game} channel={channel} onPosted={toEnd} /> : props.otherwise}
      </div>
    </div>
  );
}
