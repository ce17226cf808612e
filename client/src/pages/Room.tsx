import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { loadRules } from "../boards/load";
import { pace } from "../net/pace";
import { Loading, RefusalPage } from "../parts/MessagePage";
import { activeBoard } from "../room/board";
import { Chat } from "../room/Chat";
import { CheatSheet } from "../room/CheatSheet";
import { ConnectionBanner } from "../room/ConnectionBanner";
import { RoomContext, type SheetName, useRoom } from "../room/context";
import { DeckBuilder } from "../room/DeckBuilder";
import { DeviceBanner, DevicesSheet } from "../room/Devices";
import { useKeptDeck, useSharedDeck } from "../room/decks";
import { EarlierPost } from "../room/EarlierPost";
import { HostTools, PausedBanner } from "../room/HostTools";
import { InviteSheet } from "../room/Invite";
import { Lobby } from "../room/Lobby";
import { Menu } from "../room/Menu";
import { MovedOnBanner } from "../room/MovedOn";
import { Narrator } from "../room/Narrator";
import { useOpeningOptions } from "../room/openingOptions";
import { useSettingUpPractice } from "../room/practice";
import { SeatNews, SeatRequestBanner } from "../room/SeatRequests";
import { ReplacedBanner, StandInBanner } from "../room/SeatTools";
import { Setup } from "../room/Setup";
import { Session } from "../room/session";
import { TopBar } from "../room/TopBar";
import { useStayingAwake } from "../room/wakeLock";
import { redirect } from "../router";
import type { Fact } from "../text/words";

const SHEETS: Record<SheetName, FunctionComponent> = {
  invite: InviteSheet,
  roles: CheatSheet,
  chat: Chat,
  host: HostTools,
  menu: Menu,
  setup: Setup,
  deck: DeckBuilder,
  devices: DevicesSheet,
};

const HOSTS_SHEETS: SheetName[] = ["host", "setup", "deck"];

interface Props {
  room: string;
  /** The member's token. With none, this is a table screen. */
  token: string | null;
  onWelcome?(code: string, newToken: string | null): void;
  onEnd?(reason: Fact): void;
}

export function Room({ room, token, onWelcome, onEnd }: Props) {
  const session = useMemo(() => new Session(room, token, loadRules), [room, token]);
  const [sheet, openSheet] = useState<SheetName | null>(null);
  const context = useMemo(() => ({ session, openSheet }), [session]);
  const endReason = session.endReason.value;
  const newToken = session.newToken.value;
  const { id, code } = session.latest.value?.room ?? {};
  // A table screen switches to the room's long id, which still works after a reload if the room is locked.
  const rerouting = !token && id !== undefined && id !== room;

  useEffect(() => () => session.close(), [session]);
  useEffect(() => {
    if (endReason) onEnd?.(endReason);
    else if (code !== undefined) onWelcome?.(code, newToken);
  }, [endReason, code, newToken]);

  useEffect(() => {
    if (rerouting) redirect(`/room/${id}/table`);
  }, [rerouting]);

  if (endReason)
    return <RefusalPage reason={endReason[0] === "room-locked" ? ["table-shut-out"] : endReason} />;
  if (code === undefined || rerouting) return <Loading />;
  return (
    <RoomContext.Provider value={context}>
      <RoomScreen sheet={sheet} />
    </RoomContext.Provider>
  );
}

function RoomScreen({ sheet }: { sheet: SheetName | null }) {
  const { room, game, isTable, isHost, closeSheet } = useRoom();
  const { Game, DeckBuilder: OwnBuilder } = activeBoard();
  const OpenSheet = sheet && ((sheet === "deck" && OwnBuilder) || SHEETS[sheet]);

  // A sheet closes at a deal, at the ending, and at a new prompt unless phases are long.
  const asked = game?.prompts[game.seat ?? ""]?.choices.some(({ aside }) => !aside) && !pace().longPhases;
  useLayoutEffect(closeSheet, [room.games, !game, !game?.ending]);
  useLayoutEffect(() => {
    if (asked) closeSheet();
  }, [game?.phase.serial]);
  useLayoutEffect(() => {
    if (!isHost && sheet && HOSTS_SHEETS.includes(sheet)) closeSheet();
  }, [isHost]);
  useOpeningOptions();
  useSharedDeck();
  useKeptDeck(sheet === "deck" || Boolean(OwnBuilder));
  const settingUp = useSettingUpPractice();
  useStayingAwake(isTable || (Boolean(game) && !pace().longPhases));

  if (settingUp && !game) return <Loading />;
  return (
    <div class={isTable ? "room table-screen" : "room"}>
      <TopBar reading={sheet === "chat"} />
      <aside class="banners">
        <ConnectionBanner />
        <MovedOnBanner />
        <SeatRequestBanner />
        <DeviceBanner />
        <SeatNews />
        <ReplacedBanner />
        <StandInBanner />
        <PausedBanner />
        <Narrator />
      </aside>
      {game ? <Game key={room.games} game={game} /> : <Lobby />}
      {OpenSheet && <OpenSheet />}
      <EarlierPost />
    </div>
  );
}
