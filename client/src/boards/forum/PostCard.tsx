/** One post, and what can be done with it. */
import more from "icon:lucide/ellipsis";
import hide from "icon:lucide/eye-off";
import quote from "icon:lucide/quote";
import answer from "icon:lucide/reply";
import glass from "icon:lucide/user-round-search";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatAvatar } from "../../parts/Avatar";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { Button, ConfirmButton, IconButton } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { channelName, usePostsOf } from "../../room/channels";
import { useRoom } from "../../room/context";
import { FactText, placeName, t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isDead, MODERATOR } from "../nights/seats";
import { BookmarkButton } from "./Bookmarks";
import { isPublic, latestThread } from "./channels";
import { useForum } from "./context";
import { focusRequest, quotation, usePostDraft } from "./drafts";
import { formatTime } from "./time";
import { VoteOutcome } from "./VoteOutcome";

interface Props {
  game: View;
  post: Post;
  /** Given for a search result. It opens the thread at this post. */
  onOpen?(post: PostRef): void;
  linked?: boolean;
}

export function PostCard({ game, post, onOpen, linked }: Props) {
  const { you, writable } = useForum();
  const [open, setOpen] = useState(false);
  const { channel, number, seat, name, notice } = post;
  if (notice || post.hidden) {
    return (
      <p class="aside-note fine" data-number={number}>
        {notice ? <FactText fact={notice} table="notices" /> : t("ui.post.hidden", { number, name })}
      </p>
    );
  }
  const mentioned = post.member !== you && post.mentions.includes(game.seat ?? "");
  const details = [
    seat === MODERATOR && t("ui.post.moderator"),
    isDead(game, seat) && !game.ending && t("ui.post.dead"),
    mentioned && t("ui.post.mentions-you"),
    onOpen && channelName(channel),
    `#${number}`,
    formatTime(post.at),
  ];
  const mine = you !== null && post.member === you;
  const mayReply = writable.includes(replyChannel(game, post));
  return (
    <article
      class={classes("forum-post", mine && "mine", mentioned && "mentions-me", linked && "linked")}
      data-number={number}
    >
      <header>
        <SeatAvatar game={game} seat={seat} name={name} />
        <p>
          <bdi class="name">{name}</bdi>
          <small>{details.filter(Boolean).join(" · ")}</small>
        </p>
        {onOpen ? (
          <Button look="quiet" onClick={() => onOpen({ channel, number })}>
            {t("ui.post.open")}
          </Button>
        ) : (
          <>
            {isPublic(game, channel) && mayReply && <ReplyButton game={game} post={post} />}
            <IconButton icon={more} label={t("ui.post.more", { number })} onClick={() => setOpen(!open)} />
          </>
        )}
      </header>
      {post.reply && <ReplyTo post={post.reply} quoted={post.text.startsWith(">")} />}
      <PostBody post={post} />
      <VoteOutcome game={game} post={post} />
      {open && (
        <PostActions game={game} post={post}>
          {mayReply && <ReplyButton game={game} post={post} onQuoted={() => setOpen(false)} />}
        </PostActions>
      )}
    </article>
  );
}

/** A reply to a public post goes in the latest thread. A reply to a private one stays in its channel. */
const replyChannel = (game: View, { channel }: Post) =>
  isPublic(game, channel) ? latestThread(game) : channel;

/** Starts a reply in the composer. With `onQuoted`, it quotes the post too. */
function ReplyButton({ game, post, onQuoted }: Props & { onQuoted?(): void }) {
  const { openThread } = useForum();
  const channel = replyChannel(game, post);
  const inPublic = isPublic(game, channel);
  const { setDraft, sending } = usePostDraft(game, channel);
  function reply() {
    // Only words of this very post are quoted, since the selection could be in a private channel.
    const selected = getSelection()?.toString().trim();
    const quoted = quotation(post, selected && post.text.includes(selected) ? selected : post.text);
    setDraft(({ text }) => ({
      text: onQuoted ? [text.trimEnd(), quoted].filter(Boolean).join("\n\n") : text,
      reply: inPublic ? { channel: post.channel, number: post.number, name: post.name } : null,
    }));
    if (channel !== post.channel) openThread({ channel });
    focusRequest.value = channel;
    onQuoted?.();
  }
  const label = t("ui.post.reply", { number: post.number });
  if (!onQuoted) return <IconButton icon={answer} label={label} disabled={sending} onClick={reply} />;
  return (
    <Button icon={quote} disabled={sending} onClick={reply}>
      {t(inPublic ? "ui.post.quote" : "ui.post.quote-here")}
    </Button>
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
          {game.seat === MODERATOR && !game.ending && <HideButton post={post} />}
        </>
      ) : (
        <p class="fine">{t("ui.post.private")}</p>
      )}
    </div>
  );
}

function ReplyTo({ post, quoted }: { post: PostRef; quoted: boolean }) {
  const { threads, openThread } = useForum();
  const [original] = usePostsOf(threads, post.channel, post.number, post.number);
  const words = original && !quoted ? new DOMParser().parseFromString(original.html, "text/html").body : null;
  for (const older of words?.querySelectorAll("blockquote") ?? []) older.remove();
  return (
    <button type="button" class="reply-to" onClick={() => openThread(post)}>
      <Icon of={answer} />
      <span>
        <bdi class="name">{original?.name}</bdi> #{post.number} <bdi>{words?.textContent}</bdi>
      </span>
    </button>
  );
}

/** Shows the HTML that the server made of a post. The server has escaped any HTML that its author typed. */
function PostBody({ post: { html, mentions } }: { post: Post }) {
  const { postAt, openThread } = useForum();
  const prose = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!prose.current) return;
    prose.current.innerHTML = html;
    for (const name of mentions.map(placeName)) highlight(prose.current, `@${name}`);
    for (const link of prose.current.querySelectorAll("a")) {
      if (!link.textContent?.trim()) link.textContent = link.href;
      const linked = postAt?.(link);
      if (!linked) continue;
      link.onclick = (event) => {
        event.preventDefault();
        openThread(linked);
      };
    }
  }, [html]);
  return <div class="prose" dir="auto" ref={prose} />;
}

function highlight(root: HTMLElement, mention: string): void {
  const sought = new RegExp(mention.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const match = text.parentElement?.tagName !== "MARK" && sought.exec(text.textContent ?? "");
    if (!match) continue;
    const range = new Range();
    range.setStart(text, match.index);
    range.setEnd(text, match.index + match[0].length);
    range.surroundContents(document.createElement("mark"));
  }
}
