/** A phone that several players share. Between turns it rests, and shows the board as a spectator sees it. */
import again from "icon:lucide/refresh-cw";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button, ConfirmButton, StatusLine } from "../../parts/controls";
import { hasText, t } from "../../text/words";
import type { Phone, View } from "../../wire";
import { useRoom } from "../context";
import { Handover } from "./Handover";
import { MainSlotContext } from "./MainSlot";
import { isPassing, passengersOf } from "./sharing";

const Resting = createContext<{ game: View; phone: Phone | null; setOut(): void } | null>(null);

/** Draws the board, which is its children, unless the phone is going round. */
export function SharedPhone({ game, children }: { game: View; children: ComponentChildren }) {
  const { room, you, phone: told } = useRoom();
  const { serial, sky } = game.phase;
  const [chosen, choose] = useState({ serial: 0, goingRound: false });
  if (game.ending || !passengersOf(room, you).length) return children;

  const phone = told?.game === room.games && told.phase === serial ? told : null;
  const next = room.members.find(({ id }) => id === phone?.awaited[0]);
  // By day there is news to hear, or talk to finish, before the phone sets out.
  const goingRound =
    chosen.serial === serial ? chosen.goingRound : sky !== "day" || Boolean(phone?.had.length);
  if (phone && next && goingRound) {
    const rest = () => choose({ serial, goingRound: false });
    return <Handover key={`${serial} ${next.id}`} game={game} phone={phone} player={next} onRest={rest} />;
  }
  return (
    <Resting.Provider value={{ game, phone, setOut: () => choose({ serial, goingRound: true }) }}>
      <MainSlotContext.Provider value={RestingControls}>{children}</MainSlotContext.Provider>
    </Resting.Provider>
  );
}

function RestingControls() {
  const { room, send } = useRoom();
  const { game, phone, setOut } = useContext(Resting) ?? {};
  if (!game || !phone) return null;
  const { name, serial, sky } = game.phase;
  const now = { game: room.games, phase: serial };
  if (phone.awaited.length) {
    return (
      <Button look="main" onClick={setOut}>
        {t(phone.had.length ? "ui.phones.carry-on" : "ui.phones.set-out")}
      </Button>
    );
  }
  const waiting = sky === "day" ? "by-day" : sky === "night" && phone.had.length ? "last-picks" : "put-down";
  const goRound = async () => (await send({ type: "pass-again", ...now })) && setOut?.();
  const ready = hasText(`ui.phones.ready.${name}`) ? `ui.phones.ready.${name}` : "ui.phones.ready.any";
  return (
    <div class="pair resting">
      <ConfirmButton icon={again} warning={t("ui.phones.again-why")} onClick={goRound}>
        {t("ui.phones.again")}
      </ConfirmButton>
      {phone.may_be_ready ? (
        <Button look="main" onClick={() => send({ type: "ready-together", ...now })}>
          {t(ready)}
        </Button>
      ) : (
        <StatusLine>{t(`ui.phones.rest.${isPassing(game) ? "other-phone" : waiting}`)}</StatusLine>
      )}
    </div>
  );
}
