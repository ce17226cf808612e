import devices from "icon:lucide/monitor-smartphone";
import { useState } from "preact/hooks";
import { CopyLink } from "../../parts/CopyLink";
import { Button } from "../../parts/controls";
import { t } from "../../text/words";
import type { SeatKey } from "../../wire";
import { useRoom } from "../context";

/** Asks for the key that moves a member's seat to another device, and then shows it. */
export function MoveSeat({ member, label }: { member: string; label?: string }) {
  const { send } = useRoom();
  const [seatKey, setSeatKey] = useState<SeatKey | null>(null);
  if (!seatKey) {
    const ask = async () => setSeatKey((await send({ type: "move-seat", member }))?.seat_key ?? null);
    return (
      <Button look="row" icon={devices} onClick={ask}>
        {label ?? t("ui.move.ask")}
      </Button>
    );
  }
  return (
    <div class="invite seat-key">
      <img class="qr" src={seatKey.qr} alt={t("ui.move.qr")} />
      <div>
        <p class="fine">{t("ui.move.how")}</p>
        <p class="code">{seatKey.key}</p>
        <CopyLink link={seatKey.link} label={t("ui.move.copy")} />
      </div>
    </div>
  );
}
