/** What the host can do about a seat while a game is going. */

import bot from "icon:lucide/bot";
import key from "icon:lucide/key-round";
import swap from "icon:lucide/repeat";
import skull from "icon:lucide/skull";
import { useState } from "preact/hooks";
import { mark } from "../../net/marks";
import { CopyLink } from "../../parts/CopyLink";
import { Button, ConfirmButton, Switch } from "../../parts/controls";
import { FactText, t, Words } from "../../text/words";
import { useRoom } from "../context";

export function SeatTools({ seat }: { seat: string | null }) {
  const { room, game, me, presence, send } = useRoom();
  const [choosing, setChoosing] = useState(false);
  if (!seat || !game || game.ending || seat === "moderator" || mark(game, "away", seat)) return null;
  const holder = room.members.find((member) => member.seat === seat);
  const standIn = room.stand_ins.includes(seat);
  const spare = room.members.filter((member) => !member.seat && [null, seat].includes(member.seen));
  const inUse =
    holder && !holder.bot && me?.id !== (holder.carrier ?? holder.id) && presence.online.includes(holder.id);
  const replaceable = !inUse || me?.seat === "moderator";
  return (
    <>
      {(standIn || !holder || holder.carrier || !presence.online.includes(holder.id)) && (
        <Switch
          icon={bot}
          label={t("ui.seat.stand-in")}
          on={standIn}
          onChange={(on) => send({ type: "set-stand-in", seat, stand_in: on })}
        />
      )}
      <Button look="row" icon={swap} expanded={choosing} onClick={() => setChoosing(!choosing)}>
        {t("ui.seat.substitute")}
      </Button>
      {choosing && !replaceable && (
        <p class="seat-note fine">
          <FactText fact={["still-here", holder.name]} table="refusals" />
        </p>
      )}
      {choosing && replaceable && (
        <div class="seat-note stack">
          <p class="fine">{t(spare.length ? "ui.seat.who" : "ui.seat.nobody-spare")}</p>
          {spare.map(({ id, name }) => (
            <ConfirmButton
              key={id}
              warning={t("ui.warning.substitute")}
              onClick={() => send({ type: "substitute", seat, member: id })}
            >
              <Words of="ui.seat.give" values={{ name }} />
            </ConfirmButton>
          ))}
        </div>
      )}
      {!mark(game, "dead", seat) && (
        <ConfirmButton
          look="row"
          icon={skull}
          warning={t("ui.warning.remove")}
          onClick={() => send({ type: "remove-player", seat })}
        >
          {t("ui.seat.remove")}
        </ConfirmButton>
      )}
    </>
  );
}

/** The seats whose players have left the room. */
export function EmptySeats() {
  const { room, game } = useRoom();
  if (!game || game.ending) return null;
  return game.players
    .filter(({ seat }) => !mark(game, "away", seat) && !room.members.some((member) => member.seat === seat))
    .map(({ seat, name }) => (
      <section key={seat} class="rows">
        <p class="seat-note">
          <Words of="ui.seat.empty" values={{ name }} />
        </p>
        <SeatTools seat={seat} />
      </section>
    ));
}

/** Makes somebody a new personal link, and then offers it to copy. */
export function ReissueLink({ member }: { member: string }) {
  const { game, me, presence, send } = useRoom();
  const [link, setLink] = useState<string | null>(null);
  if (link) {
    return (
      <div class="seat-note stack">
        <p class="fine">{t("ui.seat.reissued")}</p>
        <CopyLink link={link} label={t("ui.seat.copy-link")} />
      </div>
    );
  }
  if (presence.online.includes(member) && (me?.seat !== "moderator" || game?.ending)) return null;
  const reissue = async () => setLink((await send({ type: "reissue", member }))?.personal_link ?? null);
  return (
    <ConfirmButton look="row" icon={key} warning={t("ui.warning.reissue")} onClick={reissue}>
      {t("ui.seat.reissue")}
    </ConfirmButton>
  );
}
