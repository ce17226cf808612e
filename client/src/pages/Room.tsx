import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { loadRules } from "../boards/load";
import { pace } from "../net/pace";
import { server } from "../net/server";
import { Loading, RefusalPage } from "../parts/MessagePage";
import { onDemand } from "../parts/onDemand";
import { RoleSheet } from "../parts/RoleSheet";
import { activeBoard } from "../room/board";
import { Chat } from "../room/Chat";
import { CheatSheet } from "../room/CheatSheet";
import { ConnectionBanner } from "../room/ConnectionBanner";
import { RoomContext, type SheetName, useRoom } from "../room/context";
import { EarlierPost } from "../room/EarlierPost";
import { FaceSheet, useRememberedFace } from "../room/FacePicker";
import { GroupSheet } from "../room/groupParts";
import { HostTools, PausedBanner } from "../room/HostTools";
import { InviteSheet } from "../room/Invite";
import { IntroductionSheet, useTellingWhoReads } from "../room/learning/inLobby";
import { WhatNow } from "../room/learning/WhatNow";
import { DeckBuilder } from "../room/lobby/DeckBuilder";
import { useKeptDeck, useSharedDeck } from "../room/lobby/decks";
import { Lobby } from "../room/lobby/Lobby";
import { useOpeningOptions } from "../room/lobby/openingOptions";
import { Setup } from "../room/lobby/Setup";
import { Menu } from "../room/Menu";
import { MovedOnBanner } from "../room/MovedOn";
import { NoticeBanner } from "../room/NoticeBanner";
import { NotificationsSheet, Notifier } from "../room/notifications/Notifier";
import { PhonesBanner } from "../room/phones/PhonesBanner";
import { PhonesSheet } from "../room/phones/PhonesSheet";
import { SharedPhone } from "../room/phones/SharedPhone";
import { useSettingUpPractice } from "../room/practice";
import { DeviceBanner, DevicesSheet } from "../room/seats/Devices";
import { ReplacedBanner, StandInBanner } from "../room/seats/SeatBanners";
import { SeatRequestBanner } from "../room/seats/SeatRequests";
import { Session } from "../room/session";
import { TopBar } from "../room/TopBar";
import { useStayingAwake } from "../room/wakeLock";
import { redirect } from "../router";
import type { Fact } from "../text/words";

const SHEETS: Record<SheetName, FunctionComponent> = {
  face: FaceSheet,
  learn: IntroductionSheet,
  invite: InviteSheet,
  roles: CheatSheet,
  chat: Chat,
  host: HostTools,
  menu: Menu,
  setup: Setup,
  deck: DeckBuilder,
  devices: DevicesSheet,
  group: GroupSheet,
  phones: PhonesSheet,
  notifications: NotificationsSheet,
};

/** It is fetched at once, because it is needed when the server is out of reach. */
const SharedAddress = onDemand(
  "sharing",
  async () => (await import("../room/seats/SharedAddress")).SharedAddress,
);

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
  const { Game, Narrator, DeckBuilder: OwnBuilder } = activeBoard();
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
  useRememberedFace();
  useTellingWhoReads(sheet === "learn");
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
        {server.value.shared && <SharedAddress />}
        <MovedOnBanner />
        <SeatRequestBanner />
        <DeviceBanner />
        <NoticeBanner />
        <ReplacedBanner />
        <StandInBanner />
        <PausedBanner />
        <PhonesBanner />
        <Notifier />
        <WhatNow />
        {Narrator && <Narrator />}
      </aside>
      {game ? (
        <SharedPhone key={room.games} game={game}>
          <Game game={game} />
        </SharedPhone>
      ) : (
        <Lobby />
      )}
      {OpenSheet && <OpenSheet />}
      <EarlierPost />
      <RoleSheet />
    </div>
  );
}
