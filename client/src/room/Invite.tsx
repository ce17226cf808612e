import { CopyLink } from "../parts/CopyLink";
import { Sheet } from "../parts/Sheet";
import { t } from "../text/words";
import { useRoom } from "./context";

export function QrCode() {
  const { room } = useRoom();
  return <img class="qr" src={`/api/rooms/${room.id}/qr.svg`} alt={t("ui.invite.qr")} />;
}

/** Shows the room's code, its QR code and its link. */
export function Invite() {
  const { room, isTable } = useRoom();
  return (
    <div class="invite">
      <QrCode />
      <div>
        <p class="fine">
          {t(room.locked ? "ui.invite.locked" : "ui.invite.how", { address: new URL(room.link).host })}
        </p>
        <p class="code">{room.code}</p>
        {!isTable && <CopyLink link={room.link} label={t("ui.invite.copy")} />}
      </div>
    </div>
  );
}

export function InviteSheet() {
  return (
    <Sheet title={t("ui.invite.title")} onClose={useRoom().closeSheet}>
      <Invite />
    </Sheet>
  );
}
