/** Typed talk: the conversation where a player stands, the town meeting, and meetings at night. */
import { useState } from "preact/hooks";
import { mark, marks } from "../../../net/marks";
import { Sheet } from "../../../parts/Sheet";
import { useHideOnBlur } from "../../../parts/secrets";
import { ChannelChat } from "../../../room/ChannelChat";
import { channelName, usePosts } from "../../../room/channels";
import { BotsHint } from "../../../room/claims/BotsHint";
import { useRoom } from "../../../room/context";
import { hasText, t, Words } from "../../../text/words";
import type { View } from "../../../wire";
import { Chips } from "../Chips";
import { NOTES } from "../seats";
import { Orders } from "./Orders";
import { Allies } from "./SecretInfo";
import { channelsNow, present, viewerKindOf } from "./state";

const MOST_RECENT = 4;
const MOST_NAMED = 8;
/** A speaker moves between these channels during a day, so they share one draft. */
const IN_THE_OPEN = ["square", "meeting", "questions"];

function Channel({ channel }: { channel: string }) {
  const draft = IN_THE_OPEN.includes(channel) ? "square" : channel;
  return <ChannelChat key={channel} channel={channel} draft={draft} />;
}

/** Opens the player's night meeting, or else their notes, so that everybody can be seen typing. */
export function NightPanel({ game, onClose }: { game: View; onClose(): void }) {
  useHideOnBlur(onClose);
  const meetings = mark(game, "hears", game.seat);
  const [chosen, choose] = useState("");
  const channel = meetings.includes(chosen) ? chosen : (meetings[0] ?? NOTES);
  const [kind] = channel.split("-");
  return (
    <Sheet title={t("ui.live.panel.title")} onClose={onClose}>
      <div class="live-talk">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul class="meeting-info fine" tabIndex={0}>
          {meetings.length > 1 && (
            <li class="chips">
              <Chips values={meetings} chosen={channel} label={channelName} onChoose={choose} />
            </li>
          )}
          <li>
            <strong>{channelName(channel)}</strong>
            {" · "}
            {hasText(`ui.live.panel.${kind}`) && t(`ui.live.panel.${kind}`)}
          </li>
          {channel !== NOTES && <Orders game={game} />}
          <Allies game={game} />
        </ul>
        <Channel channel={channel} />
      </div>
    </Sheet>
  );
}

export function TalkSheet({ game, onClose }: { game: View; onClose(): void }) {
  const { threads } = useRoom();
  const channels = channelsNow(game);
  const [chosen, choose] = useState(channels[0] ?? "");
  const shown = channels.includes(chosen) ? chosen : channels[0];
  const stands = marks(game, "stands");
  const here = stands[game.seat ?? ""];
  const others = present(game).filter((seat) => stands[seat] === here && seat !== game.seat);
  // In a defence, the speaker and the questioners read each other as they type.
  const facing = game.phase.name === "defence" && viewerKindOf(game) === "living" && channels[1];
  const label = (channel: string) => (
    <>
      {channelName(channel)}
      {threads.unread(channel) > 0 && <span class="badge">{threads.unread(channel)}</span>}
    </>
  );
  return (
    <Sheet title={shown ? channelName(shown) : t("ui.live.talk.button")} onClose={onClose}>
      <div class="live-talk">
        {here && (
          <p class="fine">
            {others.length > MOST_NAMED ? (
              t("ui.live.talk.crowd", { count: others.length })
            ) : (
              <Words of="ui.live.talk.here" values={others} />
            )}
          </p>
        )}
        <BotsHint />
        {facing ? (
          <section class="facing panel">
            <h3 class="eyebrow">{channelName(facing)}</h3>
            <Channel channel={facing} />
          </section>
        ) : (
          channels.length > 1 && (
            <div class="chips">
              <Chips values={channels} chosen={shown} label={label} onChoose={choose} />
            </div>
          )
        )}
        {shown ? <Channel channel={shown} /> : <p class="fine">{t("ui.live.talk.nothing")}</p>}
      </div>
    </Sheet>
  );
}

/** The latest few posts since this was first drawn, so that talk can be followed beside the map. */
export function RecentPosts({ channels: [first = "", second = ""] }: { channels: string[] }) {
  const { threads } = useRoom();
  const [[from, secondFrom]] = useState([threads.length(first) + 1, threads.length(second) + 1] as const);
  const posts = [...usePosts(first, from), ...usePosts(second, secondFrom)].filter(({ text }) => text);
  return (
    <div class="recent-posts">
      {!posts.length && <p class="fine">{t("ui.channel.empty")}</p>}
      {posts
        .sort((one, other) => one.at - other.at)
        .slice(-MOST_RECENT)
        .map(({ channel, number, name, text }) => (
          <p key={`${channel} ${number}`}>
            <bdi class="name">{name || t("ui.channel.unnamed")}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
    </div>
  );
}
