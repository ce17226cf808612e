import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls";
import { t } from "../text/words";
import { ChatInput, ChatMessage } from "./ChatMessage";
import { channelName, usePosts } from "./channels";
import { useRoom } from "./context";

const AT_A_TIME = 40;

interface Props {
  channel: string;
  /** Channels that name the same draft share what is half typed. */
  draft?: string;
}

/** The chat for one of the game's channels. It fills its parent's height. Give it the channel as its key. */
export function ChannelChat({ channel, draft }: Props) {
  const { threads, mayPost } = useRoom();
  const length = threads.length(channel);
  const [first, setFirst] = useState(length - AT_A_TIME + 1);
  const posts = usePosts(channel, first);
  const log = useRef<HTMLDivElement>(null);
  const name = channelName(channel);

  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [posts.at(-1)?.number]);
  useEffect(() => threads.markRead(channel, length), [length]);

  return (
    <div class="channel-chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="posts" role="log" aria-label={name} tabIndex={0} ref={log}>
        {first > 1 && (
          <Button repeats look="quiet" onClick={() => setFirst(first - AT_A_TIME)}>
            {t("ui.channel.earlier")}
          </Button>
        )}
        {length === 0 && <p class="fine">{t("ui.channel.empty")}</p>}
        {posts.map((post) => (
          <ChatMessage key={post.number} post={post} />
        ))}
      </div>
      {mayPost.includes(channel) && <ChatInput channel={channel} draft={draft} />}
    </div>
  );
}
