import arrow from "icon:lucide/send-horizontal";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../parts/classes";
import { Button } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { Say, t } from "../text/words";
import { useRoom } from "./context";

export function Chat() {
  const { chat, game, you, send, closeSheet } = useRoom();
  const [text, setText] = useState("");
  const posts = useRef<HTMLDivElement>(null);
  const closed = game?.phase.quiet && !game.ending;

  useLayoutEffect(() => posts.current?.lastElementChild?.scrollIntoView(), [chat.length]);

  async function post(event: Event) {
    event.preventDefault();
    setText("");
    if (!(await send({ type: "say", text }))) setText((typed) => typed || text);
  }

  const composer = closed ? (
    <p class="hint">{t("refusals.chat-closed")}</p>
  ) : (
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

  return (
    <Sheet title={t("ui.chat.title")} foot={composer} onClose={closeSheet}>
      <div class="posts" role="log" ref={posts}>
        {chat.length === 0 && <p class="fine">{t("ui.chat.empty")}</p>}
        {chat.map(({ number, notice, member, name, text }) =>
          notice ? (
            <p key={number} class="fine">
              <Say fact={notice} table="notices" />
            </p>
          ) : (
            <p key={number} class={classes("post", member === you && "mine")}>
              <bdi class="name">{name}</bdi>
              <bdi>{text}</bdi>
            </p>
          ),
        )}
      </div>
    </Sheet>
  );
}
