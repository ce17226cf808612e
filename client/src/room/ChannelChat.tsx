import "./long-games.css";
import arrow from "icon:lucide/send-horizontal";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../parts/classes";
import { Button } from "../parts/controls";
import { Say, t } from "../text/words";
import { channelName, usePosts } from "./channels";
import { useRoom } from "./context";

const AT_A_TIME = 40;

/** Quick talk in one of the game's channels. It fills its parent's height. Give it the channel as its key. */
export function ChannelChat({ channel, maySpeak }: { channel: string; maySpeak: boolean }) {
  const { threads, you, send } = useRoom();
  const length = threads.length(channel);
  const [first, setFirst] = useState(length - AT_A_TIME + 1);
  const [text, setText] = useState("");
  const posts = usePosts(channel, first);
  const log = useRef<HTMLDivElement>(null);
  const name = channelName(channel);

  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [posts.at(-1)?.number]);
  useEffect(() => threads.markRead(channel, length), [length]);

  async function post(event: Event) {
    event.preventDefault();
    setText("");
    if (!(await send({ type: "say", channel, text }))) setText((typed) => typed || text);
  }

  return (
    <div class="channel-chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="posts" role="log" aria-label={name} tabIndex={0} ref={log}>
        {first > 1 && (
          <Button look="quiet" onClick={() => setFirst(first - AT_A_TIME)}>
            {t("ui.channel.earlier")}
          </Button>
        )}
        {length === 0 && <p class="fine">{t("ui.channel.empty")}</p>}
        {posts.map(({ number, notice, hidden, member, name, text }) =>
          notice || hidden ? (
            <p key={number} class="fine">
              {notice ? <Say fact={notice} table="notices" /> : t("ui.channel.hidden")}
            </p>
          ) : (
            <p key={number} class={classes("post", member === you && "mine")}>
              <bdi class="name">{name || t("ui.channel.unnamed")}</bdi>
              <bdi>{text}</bdi>
            </p>
          ),
        )}
      </div>
      {maySpeak && (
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
      )}
    </div>
  );
}
