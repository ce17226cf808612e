/** The private channels: those of a group, such as the dead, and the lines between the host and each player. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { mark } from "../../net/marks";
import { Button, StatusLine } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { SeatStatusBadge } from "../../room/seatStatus";
import { hasText, placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { MODERATOR } from "../nights/seats";
import { isLine, lineOf, requestedChannel, usePrivateChannels } from "./channels";
import { sortChoices } from "./choices";
import { useForum } from "./context";
import { usePostDraft } from "./drafts";
import { PageTabs } from "./PageTabs";
import { PrivateThread } from "./PrivateThread";

const seatOn = (line: string) => line.slice(lineOf("").length);

export function PrivatePane({ game }: { game: View }) {
  const { room, threads, isHost, hostName } = useRoom();
  const { openTab } = useForum();
  const { groups, lines } = usePrivateChannels(game);
  const inUse = (line: string) => Number(threads.length(line) > 0);
  const pages = [...groups, ...lines.sort((one, other) => inUse(other) - inUse(one))];
  const unread = (page: string) => threads.unread(page);
  // It opens at the channel where a post was left half written, or else at one with unread posts.
  const [last, setLast] = useDraft("private-leaf", "");
  const halfWritten = usePostDraft(game, last).draft.text !== "";
  const [chosen, choose] = useState((!halfWritten && pages.find(unread)) || last);
  const channel = pages.find((page) => page === (requestedChannel.value ?? chosen)) ?? pages[0] ?? "";
  useEffect(() => setLast(channel), [channel]);
  useLayoutEffect(() => {
    if (!requestedChannel.value) return;
    choose(requestedChannel.value);
    requestedChannel.value = null;
  }, [requestedChannel.value]);

  function label(page: string) {
    if (!isLine(page)) return <bdi>{channelName(page)}</bdi>;
    if (!isHost) return t("ui.private.host");
    return (
      <>
        <bdi>{placeName(seatOn(page))}</bdi>
        <SeatStatusBadge game={game} seat={seatOn(page)} />
      </>
    );
  }
  const hostSeat = room.members.find(({ id }) => id === room.host)?.seat;
  const hostPlays = Boolean(hostSeat) && hostSeat !== MODERATOR;
  const about = !isLine(channel) ? channel : isHost ? "caller" : hostPlays ? "playing-host" : "host";
  const key = hasText(`ui.private.about.${about}`) ? `ui.private.about.${about}` : "ui.private.about-group";
  const guests = mark(game, "room-seats", channel);
  const head = (
    <>
      <PageTabs pages={pages} chosen={channel} label={label} unread={unread} onChoose={choose} />
      <p class={about === "playing-host" ? "channel-about hint" : "channel-about fine"}>
        {guests.length ? (
          <Words of="ui.rooms.inside" values={guests} />
        ) : (
          <Words of={key} values={{ name: about === "caller" ? placeName(seatOn(channel)) : hostName }} />
        )}
      </p>
    </>
  );
  // A choice that a group makes together can have a button at the end of the group's channel.
  const shortcut = sortChoices(game)
    .others.map(({ action }) => `ui.private.go-to.${action}`)
    .find(hasText);
  const closing = (
    <>
      {threads.length(channel) === 0 && <p class="aside-note fine">{t("ui.channel.empty")}</p>}
      {shortcut && !isLine(channel) && <Button onClick={() => openTab("act")}>{t(shortcut)}</Button>}
    </>
  );
  const parted = isLine(channel) && hostPlays && !game.ending;
  const otherwise = <StatusLine done>{t(parted ? "ui.rooms.parted" : "ui.private.closed")}</StatusLine>;
  return <PrivateThread key={channel} {...{ game, channel, head, closing, otherwise }} />;
}
