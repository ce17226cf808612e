/** Behind closed doors: the den, the graveyard, and the lines between the host and each player. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, StatusLine } from "../../parts/controls";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { SeatStatusBadge } from "../../room/seatStatus";
import { placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { MODERATOR } from "../nights/seats";
import { isLine, lineOf, promised, usePrivateChannels } from "./channels";
import { usePostDraft } from "./drafts";
import { Leaves } from "./Pane";
import { PrivateThread } from "./PrivateThread";
import { useWays } from "./visit";

export function Private({ game }: { game: View }) {
  const { room, threads, isHost, hostName } = useRoom();
  const { openTab } = useWays();
  const { rooms, lines } = usePrivateChannels(game);
  const inUse = (line: string) => Number(threads.length(line) > 0);
  const leaves = [...rooms, ...lines.sort((one, other) => inUse(other) - inUse(one))];
  // It opens where something was left half written, or else where there is news.
  const [last, setLast] = useDraft("private-leaf", "");
  const halfWritten = usePostDraft(game, last).draft.text !== "";
  const [chosen, choose] = useState((!halfWritten && leaves.find((leaf) => threads.unread(leaf))) || last);
  const channel = leaves.find((leaf) => leaf === (promised.value ?? chosen)) ?? leaves[0] ?? "";
  useEffect(() => setLast(channel), [channel]);
  useLayoutEffect(() => {
    if (!promised.value) return;
    choose(promised.value);
    promised.value = null;
  }, [promised.value]);

  const seatOn = (line: string) => line.slice(lineOf("").length);
  const caller = (line: string) => placeName(seatOn(line));
  const label = (leaf: string) =>
    !isLine(leaf) ? (
      channelName(leaf)
    ) : isHost ? (
      <>
        <bdi>{caller(leaf)}</bdi>
        <SeatStatusBadge game={game} seat={seatOn(leaf)} />
      </>
    ) : (
      t("ui.private.host")
    );
  const hostSeat = room.members.find(({ id }) => id === room.host)?.seat;
  const hostPlays = Boolean(hostSeat) && hostSeat !== MODERATOR;
  const about = !isLine(channel) ? channel : isHost ? "caller" : hostPlays ? "playing-host" : "host";
  const haunting = game.prompts[game.seat ?? ""]?.task[0] === "haunt" && !isLine(channel);

  const head = (
    <>
      <Leaves
        leaves={leaves}
        chosen={channel}
        label={label}
        unread={(leaf) => threads.unread(leaf)}
        onChoose={choose}
      />
      <p class={about === "playing-host" ? "door-plate hint" : "door-plate fine"}>
        <Words
          of={`ui.private.about.${about}`}
          values={{ name: about === "caller" ? caller(channel) : hostName }}
        />
      </p>
    </>
  );
  return (
    <PrivateThread
      key={channel}
      game={game}
      channel={channel}
      head={head}
      closing={
        <>
          {threads.length(channel) === 0 && <p class="aside-note fine">{t("ui.channel.empty")}</p>}
          {haunting && <Button onClick={() => openTab("act")}>{t("ui.private.haunt")}</Button>}
        </>
      }
      otherwise={<StatusLine done>{t("ui.private.closed")}</StatusLine>}
    />
  );
}
