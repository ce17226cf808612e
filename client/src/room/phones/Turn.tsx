/** A player's turn with a shared phone: the game's own board, drawn from that player's session. */
import forward from "icon:lucide/forward";
import { createContext, isValidElement } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { serverTime, useServerTime } from "../../net/clock";
import { Avatar } from "../../parts/Avatar";
import { askToConfirm } from "../../parts/confirm";
import { Button, IconButton, StatusLine } from "../../parts/controls";
import { useBack } from "../../router";
import { t } from "../../text/words";
import type { MemberView, Phone } from "../../wire";
import { activeBoard } from "../board";
import { CheatSheet } from "../CheatSheet";
import { ConnectionBanner } from "../ConnectionBanner";
import { RoomContext, type SheetName } from "../context";
import { WhatNow } from "../learning/WhatNow";
import type { Session } from "../session";
import { MainSlotContext, type SlotProps } from "./MainSlot";

const Passing = createContext({ phone: null as Phone | null, until: 0, passOn: async () => {} });

/** How many more seconds the player must keep the phone. Every turn has the same shortest length. */
function useSecondsLeft(): number {
  const { until } = useContext(Passing);
  const now = serverTime();
  useServerTime(now < until);
  return Math.max(0, Math.ceil((until - now) / 1000));
}

interface Props {
  session: Session;
  phone: Phone;
  player: MemberView;
  onCover(): void;
  onPassed(): void;
}

export function Turn({ session, phone, player, onCover, onPassed }: Props) {
  const [sheet, openSheet] = useState<SheetName | null>(null);
  const context = useMemo(() => ({ session, openSheet }), [session]);
  const [until] = useState(serverTime() + phone.seconds * 1000);
  const game = session.latest.value?.game;
  const { Game } = activeBoard();
  useBack(onCover);
  // This goes by the player's own connection, so that it can't overtake their move.
  async function passOn() {
    if (await session.send({ type: "pass-on", game: phone.game, phase: phone.phase, member: player.id }))
      onPassed();
  }
  return (
    <RoomContext.Provider value={context}>
      <Passing.Provider value={{ phone, until, passOn }}>
        <header class="top-bar turn">
          <p class="turn-player">
            <Avatar face={player.face} name={player.name} />
            <bdi>{player.name}</bdi>
          </p>
          <button type="button" class="pill" onClick={() => openSheet("roles")}>
            {t("ui.roles.button")}
          </button>
          <PassEarly />
          {!session.connected.value && <ConnectionBanner />}
        </header>
        <WhatNow />
        <MainSlotContext.Provider value={PassOn}>{game && <Game game={game} />}</MainSlotContext.Provider>
        {sheet === "roles" && <CheatSheet />}
      </Passing.Provider>
    </RoomContext.Provider>
  );
}

/** For a player who chooses not to pick or vote. */
function PassEarly() {
  const { passOn } = useContext(Passing);
  const title = t("ui.phones.pass-early");
  const ask = async () => (await askToConfirm({ title, text: t("ui.phones.pass-early-why") })) && passOn();
  return <IconButton icon={forward} label={title} disabled={useSecondsLeft() > 0} onClick={ask} />;
}

/** Takes the place of the board's receipt. Where the phone's players get ready together, it is there at once. */
function PassOn({ done, children }: SlotProps) {
  const { phone, passOn } = useContext(Passing);
  const seconds = useSecondsLeft();
  const receipt = isValidElement(children) && children.type === StatusLine;
  if (!(done || receipt || phone?.may_be_ready)) return children;
  const last = phone?.awaited.length === 1;
  return (
    <Button look="main" class="pass-on" disabled={seconds > 0} onClick={passOn}>
      {seconds ? t("ui.phones.keep", { seconds }) : t(last ? "ui.phones.pass-last" : "ui.phones.pass-on")}
    </Button>
  );
}
