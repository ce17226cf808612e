/** What the room's chat and a game's channels share: a line of talk, and the box to type one in. */
import arrow from "icon:lucide/send-horizontal";
import { useState } from "preact/hooks";
import { classes } from "../parts/classes";
import { Button } from "../parts/controls";
import { Say, t } from "../text/words";
import type { Post } from "../wire";
import { useRoom } from "./context";

export function Remark({ post: { notice, hidden, member, name, text } }: { post: Post }) {
  const { you } = useRoom();
  if (notice || hidden) {
    return <p class="fine">{notice ? <Say fact={notice} table="notices" /> : t("ui.channel.hidden")}</p>;
  }
  return (
    <p class={classes("post", member === you && "mine")}>
      <bdi class="name">{name || t("ui.channel.unnamed")}</bdi>
      <bdi>{text}</bdi>
    </p>
  );
}

/** With no channel, it speaks to the room. What is refused comes back into the box. */
export function RemarkBox({ channel }: { channel?: string }) {
  const { send } = useRoom();
  const [text, setText] = useState("");

  async function post(event: Event) {
    event.preventDefault();
    setText("");
    if (!(await send({ type: "say", channel, text }))) setText((typed) => typed || text);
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
      <Button look="main" icon={arrow} disabled={!text.trim()}>
        <span class="unseen">{t("ui.chat.send")}</span>
      </Button>
    </form>
  );
}
