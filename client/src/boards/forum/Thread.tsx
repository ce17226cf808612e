/** A channel to read and write in. It opens where its reader left off, and draws a stretch of its timeline. */
import down from "icon:lucide/arrow-down";
import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isAt, type Spot } from "../../net/timeline";
import { Button, IconButton } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { FactText, NamesThen, t } from "../../text/words";
import type { Entry, View } from "../../wire";
import { blocksOf, isDawnOrDusk, lastIndex } from "./blocks";
import { Composer, UnsentDraft } from "./Composer";
import { isEarlierDay } from "./channels";
import { useForum } from "./context";
import { CollectedQuotes, replyChannel } from "./Quoting";
import { useReadMarks } from "./readMarks";
import { ThreadBlock } from "./ThreadBlock";

/** In pixels: this near the end counts as being there. */
const NEAR = 80;

export interface ThreadProps {
  game: View;
  channel: string;
  /** The number of the post to open at, or the index of another entry. */
  linked?: number;
  linkedEntry?: number;
  /** The thread is behind another tab, so nothing is marked as read. */
  covered?: boolean;
  head?: ComponentChildren;
  /** These go before the first entry, and after the last. */
  opening?: ComponentChildren;
  closing?: ComponentChildren;
  /** Shown until somebody has posted, voted or claimed. */
  empty?: ComponentChildren;
  /** Goes over the composer. */
  bar?: ComponentChildren;
  /** Goes beside the composer. */
  tool?: ComponentChildren;
  /** Replaces the composer for somebody who may not post. */
  otherwise?: ComponentChildren;
}

const isNews = ({ kind }: Entry) => kind === "death" || kind === "news" || kind === "hint";

/** It chooses where to open only once, so give it a new key to open it somewhere else. */
export function Thread(props: ThreadProps) {
  const { game, channel, linked, linkedEntry, covered } = props;
  const { threads, timeline, you, writable } = useForum();
  const stretch = timeline.of(channel);
  const length = threads.length(channel);
  const unread = threads.unread(channel);
  const [firstUnread, setFirstUnread] = useState(you ? threads.resumeAt(channel) : null);
  const target =
    linked && length ? { number: Math.min(linked, length) } : linkedEntry && { index: linkedEntry };
  const mayPost = writable.includes(channel);

  /** Where it was last sent. Each move is a new object, so that it scrolls even to the same spot. */
  const [anchor, setAnchor] = useState<{ spot: Spot } | null>(null);
  const [retry, setRetry] = useState<{ read(): Promise<void> } | null>(null);
  const page = anchor && stretch.page.value;
  const entries = page?.entries ?? [];
  const blocks = blocksOf(entries);
  const posts = entries.flatMap(({ post }) => post ?? []);
  const reachesEnd = Boolean(page && !page.later);
  const news = entries.filter(isNews).at(-1);

  const scroller = useRef<HTMLDivElement>(null);
  const drawn = useRef({ anchor, covered, post: 0, news: 0, reachesEnd });
  const following = useRef(false);
  const [atEnd, setAtEnd] = useState(true);
  useReadMarks(scroller, channel, covered);

  /** Makes a read, and then scrolls to the spot. A read that is refused can be tried again. */
  async function load(read: () => Promise<boolean>, spot?: Spot): Promise<void> {
    const done = await read();
    setRetry(done ? null : { read: () => load(read, spot) });
    if (done && spot) setAnchor({ spot });
  }
  const open = (spot: Spot) => load(() => stretch.open(spot), spot);

  useLayoutEffect(() => {
    // A record is read from its beginning.
    const fromStart = !you || !length || firstUnread === 1;
    open(target || (fromStart ? "start" : firstUnread ? { number: firstUnread } : "end"));
  }, [stretch]);
  const { value: visit } = threads.visit;
  useEffect(() => {
    if (anchor) load(() => stretch.refresh());
  }, [visit, anchor !== null]);

  function trackScroll() {
    const box = scroller.current;
    if (!box || !page) return;
    following.current = reachesEnd && box.scrollHeight - box.scrollTop - box.clientHeight < NEAR;
    setAtEnd(following.current);
  }

  const blockAt = (spot: Exclude<Spot, string>) =>
    blocks.find((it) => it.entries.some((one) => isAt(one, spot)));
  // What happened just before the first unread post is new too, so the line goes after the post before it.
  const firstNew = firstUnread && firstUnread > 1 && blockAt({ number: firstUnread });
  const lastOld = firstNew && blockAt({ number: firstUnread - 1 });
  const newFrom = lastOld ? blocks[blocks.indexOf(lastOld) + 1] : firstNew;

  function scrollTo(box: HTMLElement, spot: Spot) {
    if (typeof spot === "string") return box.scrollTo(0, spot === "end" ? box.scrollHeight : 0);
    const block = blockAt(spot);
    const whole = block && box.querySelector<HTMLElement>(`[data-index="${lastIndex(block)}"]`);
    const line = block === firstNew && !target ? box.querySelector<HTMLElement>(".new-from") : null;
    const element = line ?? whole?.querySelector<HTMLElement>(".linked") ?? whole;
    if (element) box.scrollTop = element.offsetTop - NEAR / 2;
  }

  useLayoutEffect(() => {
    const [box, before] = [scroller.current, drawn.current];
    if (!box || !page) return;
    const added = posts.filter(({ number }) => number > before.post);
    // The thread follows new posts while it is being watched, but never scrolls past several that came at once.
    const there = !covered && !document.hidden && (length > 0 || !before.covered);
    if (anchor !== before.anchor) scrollTo(box, anchor.spot);
    else if (following.current && there && added.length <= 1) scrollTo(box, "end");
    // A reader with no unread posts who is in another tab comes back to the latest announcement.
    else if (before.covered && news && news.index > before.news && !unread) scrollTo(box, "end");
    else if (
      you &&
      added[0] &&
      !threads.isRead(added[0]) &&
      before.reachesEnd &&
      added.at(-1)?.member !== you
    )
      setFirstUnread(added[0].number);
    drawn.current = { anchor, covered, post: posts.at(-1)?.number ?? 0, news: news?.index ?? 0, reachesEnd };
    trackScroll();
  }, [anchor, page, covered]);

  // The end stays in sight when the composer grows, or a phone's keyboard opens.
  useEffect(() => {
    const box = scroller.current;
    const resized = new ResizeObserver(
      () => following.current && drawn.current.post > 0 && box?.scrollTo(0, box.scrollHeight),
    );
    if (box) resized.observe(box);
    return () => resized.disconnect();
  }, []);

  function toEnd() {
    if (!reachesEnd) return open("end");
    following.current = true;
    scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }
  const earlier = () => load(() => stretch.more("earlier"), { index: entries[0]?.index ?? 1 });
  const linkedIndex = target ? entries.find((entry) => isAt(entry, target))?.index : undefined;

  return (
    <div class="pane">
      {props.head}
      <p class="unseen" role="status">
        {news?.fact && !entries.slice(entries.indexOf(news)).some(isDawnOrDusk) && (
          <NamesThen names={news.names}>
            <FactText fact={news.fact} />
          </NamesThen>
        )}
      </p>
      <div class="thread-frame">
        <section
          class="pane-scroll thread"
          aria-label={channelName(channel)}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          tabIndex={0}
          ref={scroller}
          onScroll={trackScroll}
        >
          {page?.earlier && (
            <Button onClick={earlier}>
              {t("ui.thread.earlier", { count: (posts[0]?.number ?? 1) - 1 })}
            </Button>
          )}
          {page && !page.earlier && props.opening}
          {blocks.map((block) => (
            <Fragment key={block.entries[0].index}>
              {block === newFrom && <p class="new-from eyebrow ruled">{t("ui.thread.new")}</p>}
              <ThreadBlock
                {...{ game, block }}
                linked={block.entries.find(({ index }) => index === linkedIndex)?.index}
                latest={block === blocks.at(-1)}
                amongPosts={length > 0}
              />
            </Fragment>
          ))}
          {reachesEnd && !length && !blocks.some(({ kind }) => kind === "moves") && props.empty}
          {reachesEnd && you && !mayPost && !isEarlierDay(game, channel) && (
            <UnsentDraft game={game} channel={channel} />
          )}
          {reachesEnd && props.closing}
          {page?.later && (
            <Button onClick={() => load(() => stretch.more("later"))}>
              {t("ui.thread.later", { count: length - (posts.at(-1)?.number ?? length) })}
            </Button>
          )}
          {retry && <Button onClick={retry.read}>{t("ui.try-again")}</Button>}
        </section>
        {!atEnd && length > 0 && (
          <IconButton icon={down} label={t("ui.thread.to-end")} badge={you ? unread : 0} onClick={toEnd} />
        )}
      </div>
      {props.bar}
      {writable.includes(replyChannel(game, channel)) && <CollectedQuotes game={game} channel={channel} />}
      <div class="pane-foot thread-foot">
        {props.tool}
        {mayPost ? <Composer game={game} channel={channel} onPosted={toEnd} /> : props.otherwise}
      </div>
    </div>
  );
}
