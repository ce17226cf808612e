/** A channel to read and write in. It opens where its reader left off, and holds a stretch of posts at a time. */
import down from "icon:lucide/arrow-down";
import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { Composer, Unsent } from "./Composer";
import { dayThreads, maySpeak } from "./channels";
import { Letter } from "./Letter";
import { useSource, useStretch } from "./source";

const STRETCH = 40;
const LEAD_IN = 5;
/** In pixels: this near the end counts as being there. */
const NEAR = 80;
const READ_AFTER = 400;
const OPEN_ENDED = Number.POSITIVE_INFINITY;

interface Props {
  game: View;
  channel: string;
  /** The post to open at. */
  linked?: number;
  /** Out of sight, nothing is marked as read. */
  covered?: boolean;
  /** How much the narrator has said in it. */
  news?: number;
  head?: ComponentChildren;
  /** Before the first post, and after the last. */
  opening?: ComponentChildren;
  closing?: ComponentChildren;
  /** What else happened after one time, and up to another. */
  between?(from: number, to: number): ComponentChildren;
  /** Over the composer. */
  bar?: ComponentChildren;
  /** Beside the composer. */
  tool?: ComponentChildren;
  /** In place of the composer, for somebody who may not post. */
  otherwise?: ComponentChildren;
}

/** Give it a key, since it chooses its place only once. */
export function Thread({
  game,
  channel,
  linked,
  covered,
  news,
  head,
  opening,
  closing,
  between,
  bar,
  tool,
  otherwise,
}: Props) {
  const { threads, you } = useSource();
  const length = threads.length(channel);
  const unread = threads.unread(channel);
  const [firstUnread, setFirstUnread] = useState(you && unread ? length - unread + 1 : null);
  const around = (number: number) => ({
    first: Math.max(1, number < STRETCH ? 1 : number - (number === length ? STRETCH : LEAD_IN)),
    last: number + STRETCH < length ? number + STRETCH : OPEN_ENDED,
  });
  // A record is read from its beginning.
  const start = linked ? Math.min(linked, length) : you ? firstUnread : 1;
  const [{ first, last }, setStretch] = useState(() => around(start ?? length));
  const posts = useStretch(channel, first, last);
  const loaded = posts.length === Math.min(last, length) - first + 1;
  const reachesEnd = last === OPEN_ENDED;
  const speaks = maySpeak(game, channel);

  const scroller = useRef<HTMLDivElement>(null);
  /** The post to bring to the top once it is here, or the thread's end. */
  const anchor = useRef(start === 1 && !linked ? null : (start ?? (length ? OPEN_ENDED : null)));
  const drawn = useRef(length);
  const seen = useRef({ news, covered });
  const following = useRef(false);
  const [atEnd, setAtEnd] = useState(true);
  const reading = useRef<number | undefined>(undefined);

  function look() {
    const box = scroller.current;
    if (!box || !loaded) return;
    following.current = reachesEnd && box.scrollHeight - box.scrollTop - box.clientHeight < NEAR;
    setAtEnd(following.current);
    clearTimeout(reading.current);
    const markRead = () => {
      const numbered = [...box.querySelectorAll<HTMLElement>("[data-number]")];
      const seen = numbered.filter(({ offsetTop }) => offsetTop < box.scrollTop + box.clientHeight).at(-1);
      if (seen && !covered && !document.hidden) threads.markRead(channel, Number(seen.dataset.number));
    };
    if (following.current) markRead();
    else reading.current = setTimeout(markRead, READ_AFTER);
  }

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !loaded) return;
    // What the narrator said before the first unread post is new too.
    const sought = anchor.current === firstUnread && firstUnread && !linked ? ".new-from, " : "";
    const post = box.querySelector<HTMLElement>(`${sought}[data-number="${anchor.current}"]`);
    // The thread keeps up with a reader who is there. It never carries them past posts that came all at once.
    const there = !covered && !document.hidden && (length > 0 || !seen.current.covered);
    const keepsUp = following.current && there && length - drawn.current <= 1;
    if (post) box.scrollTop = post.offsetTop - NEAR / 2;
    else if (keepsUp || anchor.current === OPEN_ENDED) box.scrollTop = box.scrollHeight;
    else if (
      length > drawn.current &&
      threads.unread(channel) === length - drawn.current &&
      posts.at(-1)?.member !== you
    )
      setFirstUnread(drawn.current + 1);
    drawn.current = length;
    anchor.current = null;
    look();
  }, [loaded, first, last, length, covered, game.journal.length]);

  // Whoever has read every post, and is in another tab, comes back to the narrator's latest word.
  useLayoutEffect(() => {
    if (seen.current.covered && seen.current.news !== news && !unread) toEnd();
    seen.current = { news, covered };
  }, [news, covered]);

  useEffect(() => {
    addEventListener("visibilitychange", look);
    return () => removeEventListener("visibilitychange", look);
  });

  // The composer grows, and a phone's keyboard takes half of the screen.
  useEffect(() => {
    const box = scroller.current;
    const resized = new ResizeObserver(
      () => following.current && drawn.current > 0 && box?.scrollTo(0, box.scrollHeight),
    );
    if (box) resized.observe(box);
    return () => {
      resized.disconnect();
      clearTimeout(reading.current);
    };
  }, []);

  function toEnd() {
    following.current = true;
    if (reachesEnd) return scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    anchor.current = OPEN_ENDED;
    setStretch(around(length));
  }
  function earlier() {
    anchor.current = first;
    setStretch({ first: Math.max(1, first - STRETCH), last });
  }
  const later = () => setStretch({ first, last: around(last).last });

  return (
    <div class="pane">
      {head}
      <div class="thread-frame">
        <section
          class="pane-scroll thread"
          aria-label={channelName(channel)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
          ref={scroller}
          onScroll={look}
        >
          {first > 1 ? (
            <Button onClick={earlier}>{t("ui.thread.earlier", { count: first - 1 })}</Button>
          ) : (
            opening
          )}
          {posts.map((post, index) => (
            <Fragment key={post.number}>
              {post.number === firstUnread && firstUnread > 1 && (
                <p class="new-from eyebrow ruled">{t("ui.thread.new")}</p>
              )}
              {between?.(posts[index - 1]?.at ?? (post.number > 1 ? post.at : 0), post.at)}
              <Letter game={game} post={post} linked={post.number === linked} />
            </Fragment>
          ))}
          {reachesEnd && loaded && between?.(posts.at(-1)?.at ?? 0, OPEN_ENDED)}
          {reachesEnd && you && !speaks && !dayThreads(game).slice(0, -1).includes(channel) && (
            <Unsent game={game} channel={channel} />
          )}
          {reachesEnd ? (
            closing
          ) : (
            <Button onClick={later}>{t("ui.thread.later", { count: length - last })}</Button>
          )}
        </section>
        {!atEnd && length > 0 && (
          <IconButton icon={down} label={t("ui.thread.to-end")} badge={you ? unread : 0} onClick={toEnd} />
        )}
      </div>
      {bar}
      <div class="pane-foot thread-foot">
        {tool}
        {speaks ? <Composer game={game} channel={channel} onPosted={toEnd} /> : otherwise}
      </div>
    </div>
  );
}
