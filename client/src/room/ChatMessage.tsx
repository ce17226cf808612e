/** A chat message and the box to type one in, for the room's chat and for a game's channels. */
import arrow from "icon:lucide/send-horizontal";
import { useState } from "preact/hooks";
import { classes } from "../parts/classes";
import { Button } from "../parts/controls";
import { FactText, t } from "../text/words";
import type { Post } from "../wire";
import { useRoom } from "./context";
import { useDraft } from "./drafts";

export function ChatMessage({ post: { notice, hidden, member, name, text } }: { post: Post }) {
  const { you } = useRoom();
  if (notice || hidden) {
    return <p class="fine">{notice ? <FactText fact={notice} table="notices" /> : t("ui.channel.hidden")}</p>;
  }
  return (
    <p class={classes("post", member === you && "mine")}>
      <bdi class="name">{name || t("ui.channel.unnamed")}</bdi>
      <bdi>{text}</bdi>
    </p>
  );
}

/** With no channel, it speaks to the room. Channels that share a `draft` share what is half typed. */
export function ChatInput({ channel, draft = channel ?? "room" }: { channel?: string; draft?: string }) {
  const { send } = useRoom();
  const [text, setText] = useDraft(`remark/${draft}`, "", channel ? "game" : "room");
  const [sending, setSending] = useState(false);

  // The words stay in the box until the server has them, so that neither a refusal nor a reload loses them.
  async function post(event: Event) {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    const done = await send({ type: "say", channel, text });
    if (done) setText((typed) => (typed.startsWith(text) ? typed.slice(text.length).trimStart() : typed));
    setSending(false);
  }

  return (
    <form class="composer" onSubmit={post}>
      <input
        value={text}
        dir="auto"
        enterkeyhint="send"
        aria-label={t("ui.chat.message")}
        placeholder={t("ui.chat.message")}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button look="main" icon={arrow} disabled={sending || !text.trim()}>
        <span class="unseen">{t("ui.chat.send")}</span>
      </Button>
    </form>
  );
}
