/** One post, and what can be done with it. */
import more from "icon:lucide/ellipsis";
import hide from "icon:lucide/eye-off";
import quote from "icon:lucide/quote";
import answer from "icon:lucide/reply";
import glass from "icon:lucide/user-round-search";
import ballot from "icon:lucide/vote";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatAvatar } from "../../parts/Avatar";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { Button, ConfirmButton, IconButton } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { FactText, placeName, t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isDead, MODERATOR } from "../nights/seats";
import { dayThreads, isPublic, maySpeak } from "./channels";
import { quotation, summoned, usePostDraft } from "./drafts";
import { useSource, useStretch } from "./source";
import { moment } from "./time";
import { useWays } from "./visit";

interface Props {
  game: View;
  post: Post;
  /** For one among search results: shows it where it was posted. */
  onOpen?(post: PostRef): void;
  linked?: boolean;
}

export function Letter({ game, post, onOpen, linked }: Props) {
  const { you } = useSource();
  const [open, setOpen] = useState(false);
  const { channel, number, seat, name, notice, echo } = post;
  if (notice || post.hidden) {
    return (
      <p class="aside-note fine" data-number={number}>
        {notice ? <FactText fact={notice} table="notices" /> : t("ui.post.hidden", { number, name })}
      </p>
    );
  }
  const mentioned = post.member !== you && post.mentions.includes(game.seat ?? "");
  const standing = [
    seat === MODERATOR && t("ui.post.moderator"),
    isDead(game, seat) && !game.ending && t("ui.post.dead"),
    mentioned && t("ui.post.mentions-you"),
    onOpen && channelName(channel),
    `#${number}`,
    moment(post.at),
  ];
  return (
    <article
      class={classes(
        "letter",
        you !== null && post.member === you && "mine",
        mentioned && "mentions-me",
        linked && "linked",
      )}
      data-number={number}
    >
      <header>
        <SeatAvatar game={game} seat={seat} name={name} />
        <p>
          <bdi class="name">{name}</bdi>
          <small>{standing.filter(Boolean).join(" · ")}</small>
        </p>
        {onOpen ? (
          <Button look="quiet" onClick={() => onOpen({ channel, number })}>
            {t("ui.post.open")}
          </Button>
        ) : (
          <>
            {isPublic(game, channel) && mayAnswer(game, post) && <ReplyButton game={game} post={post} />}
            <IconButton icon={more} label={t("ui.post.more", { number })} onClick={() => setOpen(!open)} />
          </>
        )}
      </header>
      {post.reply && <Answered post={post.reply} quoted={post.text.startsWith(">")} />}
      <Prose post={post} />
      {echo && (
        <p class={classes("echo", !["typed-vote", "typed-unvote"].includes(echo[0] ?? "") && "alarm")}>
          <Icon of={ballot} />
          <FactText fact={echo} />
        </p>
      )}
      {open && <Actions game={game} post={post} onDone={() => setOpen(false)} />}
    </article>
  );
}

/** An answer to a public post goes in today's thread, and to a private one, where that was made. */
const answerIn = (game: View, { channel }: Post) =>
  (isPublic(game, channel) && dayThreads(game).at(-1)) || channel;
const mayAnswer = (game: View, post: Post) => maySpeak(game, answerIn(game, post));

function useAnswer(game: View, post: Post) {
  const { openThread } = useWays();
  const channel = answerIn(game, post);
  const { setDraft, sending } = usePostDraft(game, channel);
  const respond = (quoted = "") => {
    const reply = isPublic(game, channel)
      ? { channel: post.channel, number: post.number, name: post.name }
      : null;
    setDraft(({ text }) => ({
      text: quoted ? [text.trimEnd(), quoted].filter(Boolean).join("\n\n") : text,
      reply,
    }));
    if (channel !== post.channel) openThread({ channel });
    summoned.value = channel;
  };
  return { respond, sending };
}

interface ActionProps {
  game: View;
  post: Post;
  onDone(): void;
}

function ReplyButton({ game, post }: { game: View; post: Post }) {
  const { respond, sending } = useAnswer(game, post);
  const label = t("ui.post.reply", { number: post.number });
  return <IconButton icon={answer} label={label} disabled={sending} onClick={() => respond()} />;
}

function QuoteButton({ game, post, onDone }: ActionProps) {
  const { respond, sending } = useAnswer(game, post);
  const quoteIt = () => {
    // Only words of this very post count: the selection may be anywhere, a private channel included.
    const selected = getSelection()?.toString().trim();
    respond(quotation(post, selected && post.text.includes(selected) ? selected : post.text));
    onDone();
  };
  return (
    <Button icon={quote} disabled={sending} onClick={quoteIt}>
      {t(isPublic(game, post.channel) ? "ui.post.quote" : "ui.post.quote-here")}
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

function Actions({ game, post, onDone }: ActionProps) {
  const { you, linkTo } = useSource();
  const { openSearch } = useWays();
  const published = isPublic(game, post.channel) || !you;
  const row = useRef<HTMLDivElement>(null);
  // They come under the post, which may be longer than the screen.
  useLayoutEffect(() => {
    row.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="letter-actions" ref={row}>
      {mayAnswer(game, post) && <QuoteButton game={game} post={post} onDone={onDone} />}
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

function Answered({ post, quoted }: { post: PostRef; quoted: boolean }) {
  const [original] = useStretch(post.channel, post.number, post.number);
  const { openThread } = useWays();
  const words = original && !quoted ? new DOMParser().parseFromString(original.html, "text/html").body : null;
  for (const older of words?.querySelectorAll("blockquote") ?? []) older.remove();
  return (
    <button type="button" class="answered" onClick={() => openThread(post)}>
      <Icon of={answer} />
      <span>
        <bdi class="name">{original?.name}</bdi> #{post.number} <bdi>{words?.textContent}</bdi>
      </span>
    </button>
  );
}

/** The server's rendering of a post, which holds no markup of its author's. */
function Prose({ post: { html, mentions } }: { post: Post }) {
  const { postAt } = useSource();
  const { openThread } = useWays();
  const prose = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!prose.current) return;
    prose.current.innerHTML = html;
    for (const name of mentions.map(placeName)) markUp(prose.current, `@${name}`);
    for (const link of prose.current.querySelectorAll("a")) {
      if (!link.textContent?.trim()) link.textContent = link.href;
      const linked = postAt(link);
      if (!linked) continue;
      link.onclick = (event) => {
        event.preventDefault();
        openThread(linked);
      };
    }
  }, [html]);
  return <div class="prose" dir="auto" ref={prose} />;
}

function markUp(root: HTMLElement, mention: string): void {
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
