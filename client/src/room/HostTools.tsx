import lock from "icon:lucide/lock";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import again from "icon:lucide/rotate-ccw";
import stopwatch from "icon:lucide/timer";
import back from "icon:lucide/undo-2";
import { useState } from "preact/hooks";
import { pace } from "../net/pace";
import { Button, ConfirmButton, Switch } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { t } from "../text/words";
import type { View } from "../wire";
import { ApartChoice } from "./apart/Call";
import { activeBoard } from "./board";
import { useRoom } from "./context";
import { EndPhaseButton } from "./EndPhase";
import { isPassing } from "./phones/sharing";
import { MemberTools } from "./seats/MemberTools";
import { EmptySeats } from "./seats/SeatTools";

const EXTRA_SECONDS = [60, 600, 3600, 43_200];

/** The extensions to offer for a phase of this many milliseconds: the two longest that suit it. */
const extensions = (length: number) =>
  EXTRA_SECONDS.filter((seconds, index) => !index || seconds * 1500 <= length).slice(-2);

export function HostTools() {
  const { room, game, send, closeSheet } = useRoom();
  const { NarratorChoice } = activeBoard();
  const [opened, setOpened] = useState<string | null>(null);
  return (
    <Sheet title={t("ui.host.title")} onClose={closeSheet}>
      {game && !game.ending && <GameTools game={game} />}
      <EmptySeats />
      <section class="stack">
        <h3 class="eyebrow ruled">{t("ui.host.seats")}</h3>
        <ol class="rows">
          {room.members.map((member) => (
            <MemberTools
              key={member.id}
              member={member}
              open={opened === member.id}
              onToggle={() => setOpened(opened === member.id ? null : member.id)}
            />
          ))}
        </ol>
      </section>
      <div class="rows">
        <Switch
          icon={lock}
          label={t("ui.host.lock")}
          on={room.locked}
          onChange={(locked) => send({ type: "lock", locked })}
        />
      </div>
      {!pace().longPhases && <ApartChoice />}
      {NarratorChoice && <NarratorChoice />}
    </Sheet>
  );
}

export function PausedBanner() {
  const { game, isHost, send } = useRoom();
  if (!isHost || game?.clock?.deadline !== null || isPassing(game)) return null;
  return (
    <p class="banner" role="status">
      {t("ui.host.paused")}
      <Button icon={play} onClick={() => send({ type: "set-paused", paused: false })}>
        {t("ui.host.resume")}
      </Button>
    </p>
  );
}

function GameTools({ game }: { game: View }) {
  const { send, startGame, closeSheet } = useRoom();
  const warning = t("ui.warning.stop");
  return (
    <div class="rows">
      <EndPhaseButton game={game} look="row" />
      {game.clock && !isPassing(game) && (
        <>
          <Switch
            icon={pause}
            label={t("ui.host.pause")}
            on={game.clock.deadline === null}
            onChange={(paused) => send({ type: "set-paused", paused })}
          />
          {extensions(game.clock.length).map((seconds) => (
            <Button
              key={seconds}
              look="row"
              icon={stopwatch}
              onClick={() => send({ type: "add-time", seconds }).then(closeSheet)}
            >
              {t(`ui.extend.${seconds}`)}
            </Button>
          ))}
        </>
      )}
      <ConfirmButton look="row" icon={again} warning={warning} onClick={startGame}>
        {t("ui.host.restart")}
      </ConfirmButton>
      <ConfirmButton look="row" icon={back} warning={warning} onClick={() => send({ type: "to-lobby" })}>
        {t("ui.host.stop")}
      </ConfirmButton>
    </div>
  );
}
