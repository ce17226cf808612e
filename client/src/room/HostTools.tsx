import down from "icon:lucide/arrow-down";
import up from "icon:lucide/arrow-up";
import crown from "icon:lucide/crown";
import more from "icon:lucide/ellipsis";
import eye from "icon:lucide/eye";
import lock from "icon:lucide/lock";
import pause from "icon:lucide/pause";
import play from "icon:lucide/play";
import again from "icon:lucide/rotate-ccw";
import stopwatch from "icon:lucide/timer";
import back from "icon:lucide/undo-2";
import { useState } from "preact/hooks";
import { pace } from "../net/pace";
import { rulebook } from "../net/rulebook";
import { Avatar } from "../parts/Avatar";
import { askToConfirm } from "../parts/confirm";
import { Button, ConfirmButton, IconButton, Switch } from "../parts/controls";
import type { Glyph } from "../parts/Icon";
import { Sheet } from "../parts/Sheet";
import { t, Words } from "../text/words";
import type { MemberView, View } from "../wire";
import { ApartChoice } from "./apart/Call";
import { activeBoard } from "./board";
import { useRoom } from "./context";
import { EndPhaseButton } from "./EndPhase";
import { useFixedRoles } from "./fixedRoles";
import { KickButton } from "./KickButton";
import { MoveSeat } from "./MoveSeat";
import { isWatching, useMemberStatus } from "./memberStatus";
import { isPassing } from "./phones/sharing";
import { EmptySeats, ReissueLink, SeatTools } from "./SeatTools";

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

function MemberTools({ member, open, onToggle }: { member: MemberView; open: boolean; onToggle(): void }) {
  const fixedRoles = useFixedRoles();
  const { room, game, me, you, send } = useRoom();
  const { away, statusText } = useMemberStatus(member);
  const { id, name } = member;
  const order = room.members.map((other) => other.id);
  const place = order.indexOf(id);
  const moveButton = (icon: Glyph, label: string, to: number) => {
    const members = order.filter((other) => other !== id);
    members.splice(to, 0, id);
    const move = () => send({ type: "reorder", members });
    return <IconButton repeats icon={icon} label={label} disabled={!order[to]} onClick={move} />;
  };
  async function handOver() {
    const erases = await fixedRoles.exist();
    const text = (
      <>
        <Words of="ui.warning.hand-over" values={{ name }} /> {erases && t("ui.erase.text")}
      </>
    );
    if (await askToConfirm({ title: t("ui.host.hand-over"), text }))
      await send({ type: "hand-over", member: id });
  }
  const part = member.playing ? "" : t(member.waiting ? "ui.member.waiting" : "ui.member.watching");
  return (
    <li>
      <div class="member">
        <Avatar face={member.face} />
        <p>
          <bdi>{name}</bdi>
          <small>{[statusText, !(id === you && room.moderating) && part].filter(Boolean).join(" · ")}</small>
        </p>
        {moveButton(up, t("ui.host.earlier", { name }), place - 1)}
        {moveButton(down, t("ui.host.later", { name }), place + 1)}
        <IconButton
          icon={more}
          label={t("ui.host.more", { name })}
          disabled={id === you}
          expanded={open}
          onClick={onToggle}
        />
      </div>
      {open && (
        <div class="member-tools">
          <Switch
            icon={eye}
            label={t(game ? "ui.host.watches-next" : "ui.host.watches")}
            on={isWatching(member)}
            onChange={(watching) => send({ type: "set-playing", member: id, playing: !watching })}
          />
          {!member.bot && !member.carrier && (
            <Button look="row" icon={crown} onClick={handOver}>
              {t("ui.host.hand-over")}
            </Button>
          )}
          {away && !member.carrier && <MoveSeat member={id} />}
          {(pace().hostReopensSeats || room.moderating || me?.seat === "moderator") &&
            !member.bot &&
            !member.carrier && <ReissueLink member={id} />}
          {rulebook().guide.takes_moderator && <SeatTools seat={member.seat} />}
          <KickButton member={member} />
        </div>
      )}
    </li>
  );
}
