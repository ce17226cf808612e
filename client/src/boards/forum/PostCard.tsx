/** One post, and what can be done with it. */

import counts from "icon:lucide/chart-bar-decreasing";
import more from "icon:lucide/ellipsis";
import hide from "icon:lucide/eye-off";
import answer from "icon:lucide/reply";
import glass from "icon:lucide/user-round-search";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { Button, ConfirmButton, IconButton } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { usePostsOf } from "../../room/channels";
import { useRoom } from "../../room/context";
import { leaversOf } from "../../room/handovers";
import { FactText, placeName, Quote, t, useNamesThen } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isDead, MODERATOR } from "../nights/seats";
import { BookmarkButton } from "./Bookmarks";
import { isPublic } from "./channels";
import { useForum } from "./context";
import { TallyAtPost } from "./PastTally";
import { PostHeader } from "./PostHeader";
import { Prose } from "./Prose";
import { QuoteButtons, ReplyButton, replyChannel } from "./Quoting";
import { openWords } from "./quotation";
import { formatTime } from "./time";
import { VoteOutcome } from "./VoteOutcome";

interface Props {
  game: View;
  post: Post;
}

/** `index` is its place in the timeline. */
export function PostCard({ game, post, index, linked }: Props & { index: number; linked: boolean }) {
  const names = useNamesThen();
  const { you, writable } = useForum();
  const [open, setOpen] = useState(false);
  const { channel, number, seat, name, notice } = post;
  // A notice from a seat is what a bot says.
  if (notice && seat) {
    return (
      <article class="forum-post" data-index={index} data-number={number}>
        <PostHeader {...{ game, seat, name }} details={[formatTime(post.at)]} />
        <p>
          <Quote fact={notice} table="notices" />
        </p>
      </article>
    );
  }
  if (notice || post.hidden) {
    return (
      <p class="aside-note fine" data-index={index} data-number={number}>
        {notice ? <FactText fact={notice} table="notices" /> : t("ui.post.hidden", { number, name })}
      </p>
    );
  }
  const mentioned = post.member !== you && post.mentions.includes(game.seat ?? "");
  const details = [
    seat === MODERATOR && t("ui.post.moderator"),
    isDead(game, seat) && !game.ending && t("ui.post.dead"),
    leaversOf(game, seat).includes(name) && t("ui.handover.since", { name: placeName(seat ?? "") }),
    mentioned && t("ui.post.mentions-you"),
    `#${number}`,
    formatTime(post.at),
  ];
  const mine = you !== null && post.member === you;
  const mayReply = writable.includes(replyChannel(game, channel));
  return (
    <article
      class={classes("forum-post", mine && "mine", mentioned && "mentions-me", linked && "linked")}
      data-index={index}
      data-number={number}
    >
      <PostHeader {...{ game, seat, name, details }}>
        {isPublic(game, channel) && mayReply && <ReplyButton game={game} post={post} />}
        <IconButton
          icon={more}
          label={t("ui.post.more", { number })}
          expanded={open}
          onClick={() => setOpen(!open)}
        />
      </PostHeader>
      {post.reply && <ReplyTo post={post.reply} quoted={post.text.startsWith(">")} />}
      <Prose html={post.html} mentions={post.mentions.map((it) => names[it] ?? placeName(it))} />
      <VoteOutcome game={game} post={post} />
      {open && (
        <PostActions game={game} post={post}>
          {mayReply && <QuoteButtons game={game} post={post} onDone={() => setOpen(false)} />}
        </PostActions>
      )}
    </article>
  );
}

function TallyButton({ game, post }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={counts} onClick={() => setOpen(true)}>
        {t("ui.post.tally")}
      </Button>
      {open && <TallyAtPost game={game} post={post} onClose={() => setOpen(false)} />}
    </>
  );
}

function HideButton({ post: { channel, number } }: { post: Post }) {
  const { send } = useRoom();
  return (
    <ConfirmButton
      icon={hide}
      warning={t("ui.post.hide-warning", { number })}
      onClick={() => send({ type: "hide-post", post: { channel, number } })}
    >
      {t("ui.post.hide")}
    </ConfirmButton>
  );
}

function PostActions({ game, post, children }: Props & { children: ComponentChildren }) {
  const { you, linkTo, openSearch } = useForum();
  const published = isPublic(game, post.channel) || !you;
  const row = useRef<HTMLDivElement>(null);
  // The buttons appear under the post, which may be longer than the screen.
  useLayoutEffect(() => {
    row.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="post-actions" ref={row}>
      {children}
      {you && <BookmarkButton post={post} />}
      {published ? (
        <>
          <CopyLink link={linkTo(post)} label={t("ui.post.link")} />
          <Button icon={glass} onClick={() => openSearch(post.seat)}>
            {t("ui.post.theirs")}
          </Button>
          {isPublic(game, post.channel) && <TallyButton game={game} post={post} />}
          {game.seat === MODERATOR && !game.ending && <HideButton post={post} />}
        </>
      ) : (
        <p class="fine">{t("ui.post.private")}</p>
      )}
    </div>
  );
}

function ReplyTo({ post, quoted }: { post: PostRef; quoted: boolean }) {
  const { threads, timeline, openThread } = useForum();
  const held = timeline.post(post);
  const [fetched] = usePostsOf(threads, post.channel, post.number, held ? 0 : post.number);
  const original = held ?? fetched;
  const words = original && !quoted && openWords(original.html);
  return (
    <button type="button" class="reply-to" onClick={() => openThread(post)}>
      <Icon of={answer} />
      <span>
        <bdi class="name">{original?.name}</bdi> #{post.number} <bdi>{words}</bdi>
      </span>
    </button>
  );
}
