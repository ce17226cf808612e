import down from "icon:lucide/arrow-down";
import up from "icon:lucide/arrow-up";
import crown from "icon:lucide/crown";
import more from "icon:lucide/ellipsis";
import eye from "icon:lucide/eye";
import { pace } from "../../net/pace";
import { rulebook } from "../../net/rulebook";
import { Avatar } from "../../parts/Avatar";
import { askToConfirm } from "../../parts/confirm";
import { Button, IconButton, Switch } from "../../parts/controls";
import type { Glyph } from "../../parts/Icon";
import { t, Words } from "../../text/words";
import type { MemberView } from "../../wire";
import { useRoom } from "../context";
import { useFixedRoles } from "../fixedRoles";
import { isWatching, useMemberStatus } from "../memberStatus";
import { KickButton } from "./KickButton";
import { MoveSeat } from "./MoveSeat";
import { ReissueLink, SeatTools } from "./SeatTools";

/** A member's row in the host's tools, which unfolds to what the host can do about them. */
export function MemberTools({
  member,
  open,
  onToggle,
}: {
  member: MemberView;
  open: boolean;
  onToggle(): void;
}) {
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
