import "./room.css";
import type { FunctionComponent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { book } from "../book";
import { Session } from "../net/session";
import { Loading, Refused } from "../parts/Notice";
import type { Fact } from "../text/words";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { CheatSheet } from "./CheatSheet";
import { RoomContext, type SheetName, useRoom } from "./context";
import { DeckBuilder } from "./DeckBuilder";
import { useSharedDeck } from "./decks";
import { HostTools } from "./HostTools";
import { InviteSheet } from "./Invite";
import { Lobby } from "./Lobby";
import { Menu } from "./Menu";
import { Narrator } from "./Narrator";
import { useSettingUpPractice } from "./practice";
import { StandInBanner } from "./SeatTools";
import { Setup } from "./Setup";
import { TopBar } from "./TopBar";

const SHEETS: Record<SheetName, FunctionComponent> = {
  invite: InviteSheet,
  roles: CheatSheet,
  chat: Chat,
  host: HostTools,
  menu: Menu,
  setup: Setup,
  deck: DeckBuilder,
};

interface Props {
  room: string;
  /** With none, this is a table screen. */
  token: string | null;
  onWelcome?(code: string): void;
  onFarewell?(reason: Fact): void;
}

export function Room({ room, token, onWelcome, onFarewell }: Props) {
  const session = useMemo(() => new Session(room, token), [room, token]);
  const [sheet, openSheet] = useState<SheetName | null>(null);
  const context = useMemo(() => ({ session, openSheet }), [session]);
  const farewell = session.farewell.value;
  const code = session.known.value?.room.code;

  useEffect(() => () => session.close(), [session]);
  useEffect(() => {
    if (farewell) onFarewell?.(farewell);
    else if (code !== undefined) onWelcome?.(code);
  }, [farewell, code]);

  if (farewell) return <Refused reason={farewell} />;
  if (code === undefined) return <Loading />;
  return (
    <RoomContext.Provider value={context}>
      <Inside sheet={sheet} />
    </RoomContext.Provider>
  );
}

function Inside({ sheet }: { sheet: SheetName | null }) {
  const { room, game, isTable, isHost, closeSheet } = useRoom();
  const { Game } = book().board;
  const OpenSheet = sheet && SHEETS[sheet];

  // Nobody should miss a new question, or keep the host's tools, behind a sheet.
  useEffect(closeSheet, [room.games, game?.phase.serial, !game?.ending, isHost]);
  useSharedDeck();
  const settingUp = useSettingUpPractice();
  useStayingAwake(isTable || (Boolean(game) && !book().guide.by_post));

  if (settingUp && !game) return <Loading />;
  return (
    <div class={isTable ? "room table-screen" : "room"}>
      <TopBar reading={sheet === "chat"} />
      <aside class="banners">
        <Banners />
        <StandInBanner />
        <Narrator />
      </aside>
      {game ? <Game key={room.games} game={game} /> : <Lobby />}
      {OpenSheet && <OpenSheet />}
    </div>
  );
}

/** Only a secure context has a wake lock, and the browser drops it whenever the page is hidden. */
function useStayingAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    request();
    addEventListener("visibilitychange", request);
    return () => {
      removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
