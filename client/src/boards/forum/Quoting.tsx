/** Replying to a post, quoting it, and collecting several posts to quote at once. */
import collect from "icon:lucide/list-plus";
import drop from "icon:lucide/list-x";
import quote from "icon:lucide/quote";
import answer from "icon:lucide/reply";
import cross from "icon:lucide/x";
import { Button, IconButton } from "../../parts/controls";
import { toast } from "../../parts/Toast";
import { useSyncedDraft } from "../../room/syncedDrafts";
import { t } from "../../text/words";
import type { Post, PostRef, View } from "../../wire";
import { isPublic, isSamePost, latestThread } from "./channels";
import { useForum } from "./context";
import { focusRequest, usePostDraft } from "./drafts";
import { quotation } from "./quotation";

const MOST_QUOTED = 10;

interface Quoted extends PostRef {
  name: string;
  text: string;
}

interface Props {
  game: View;
  post: Post;
}

/** A reply to a public post goes in the latest thread. A reply to a private one stays in its channel. */
export const replyChannel = (game: View, channel: string) =>
  isPublic(game, channel) ? latestThread(game) : channel;

/** Each private channel has a collection of its own, so nothing from it can reach a public thread. */
function useCollected(game: View, channel: string): [Quoted[], (posts: Quoted[]) => void] {
  const name = `quotes/${isPublic(game, channel) ? "public" : channel}`;
  const [{ posts }, keep] = useSyncedDraft<{ posts: Quoted[] }>(name, { posts: [] });
  return [posts, (next) => keep({ posts: next })];
}

function quoted(post: Post): Quoted {
  const { channel, number, name } = post;
  return { channel, number, name, text: quotation(post, getSelection()?.toString()) };
}

/** `start` adds quotations to the draft, makes it a reply to the last of them, and goes to the composer. */
function useReply(game: View, from: string) {
  const { openThread } = useForum();
  const target = replyChannel(game, from);
  const { setDraft, sending } = usePostDraft(game, target);
  function start(posts: Quoted[]) {
    const added = posts.map(({ text }) => text).join("");
    const [last] = posts.slice(-1).map(({ channel, number, name }) => ({ channel, number, name }));
    setDraft(({ text }) => ({
      text: added ? [text.trimEnd(), added].filter(Boolean).join("\n\n") : text,
      reply: last && isPublic(game, target) ? last : null,
    }));
    if (target !== from) openThread({ channel: target });
    focusRequest.value = target;
  }
  return { start, sending };
}

export function ReplyButton({ game, post }: Props) {
  const { start, sending } = useReply(game, post.channel);
  const { channel, number, name } = post;
  return (
    <IconButton
      icon={answer}
      label={t("ui.post.reply", { number })}
      disabled={sending}
      onClick={() => start([{ channel, number, name, text: "" }])}
    />
  );
}

export function QuoteButtons({ game, post, onDone }: Props & { onDone(): void }) {
  const { start, sending } = useReply(game, post.channel);
  const [collected, setCollected] = useCollected(game, post.channel);
  const others = collected.filter((it) => !isSamePost(it, post));
  const isCollected = others.length < collected.length;
  function quoteNow() {
    start([quoted(post)]);
    setCollected(others);
    onDone();
  }
  function toggle() {
    if (others.length >= MOST_QUOTED) return toast(t("ui.quotes.too-many", { most: MOST_QUOTED }));
    setCollected(isCollected ? others : [...others, quoted(post)]);
    onDone();
  }
  return (
    <>
      <Button icon={quote} disabled={sending} onClick={quoteNow}>
        {t(isPublic(game, post.channel) ? "ui.post.quote" : "ui.post.quote-here")}
      </Button>
      <Button icon={isCollected ? drop : collect} onClick={toggle}>
        {t(isCollected ? "ui.quotes.remove" : "ui.quotes.add")}
      </Button>
    </>
  );
}

/** Shown over the composer while posts are being collected. */
export function CollectedQuotes({ game, channel }: { game: View; channel: string }) {
  const { start, sending } = useReply(game, channel);
  const [collected, setCollected] = useCollected(game, channel);
  if (!collected.length) return null;
  function quoteAll() {
    start(collected);
    setCollected([]);
  }
  return (
    <div class="collected-quotes">
      <Button icon={quote} disabled={sending} onClick={quoteAll}>
        {t("ui.quotes.insert", { count: collected.length })}
      </Button>
      <IconButton icon={cross} label={t("ui.quotes.clear")} onClick={() => setCollected([])} />
    </div>
  );
}
