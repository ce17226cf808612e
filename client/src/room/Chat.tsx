import { useLayoutEffect, useRef } from "preact/hooks";
import { Sheet } from "../parts/Sheet";
import { t } from "../text/words";
import { ChatInput, ChatMessage } from "./ChatMessage";
import { useRoom } from "./context";

export function Chat() {
  const { chat, game, closeSheet } = useRoom();
  const posts = useRef<HTMLDivElement>(null);
  const closed = game?.phase.quiet && !game.ending;

  useLayoutEffect(() => posts.current?.lastElementChild?.scrollIntoView(), [chat.at(-1)?.number]);

  const foot = closed ? <p class="hint">{t("refusals.chat-closed")}</p> : <ChatInput />;
  return (
    <Sheet title={t("ui.chat.title")} foot={foot} onClose={closeSheet}>
      <div class="posts" role="log" ref={posts}>
        {chat.length === 0 && <p class="fine">{t("ui.chat.empty")}</p>}
        {chat.map((post) => (
          <ChatMessage key={post.number} post={post} />
        ))}
      </div>
    </Sheet>
  );
}
