import key from "icon:lucide/key-round";
import { useState } from "preact/hooks";
import { ticketFor } from "../../net/tickets";
import { CopyLink } from "../../parts/CopyLink";
import { Button } from "../../parts/controls";
import { t } from "../../text/words";
import { personalLink } from "../addresses";
import { useRoom } from "../context";

/** The link that lets this member back in, from any device and on any day. */
export function PersonalLink() {
  const { room } = useRoom();
  const [open, setOpen] = useState(false);
  const link = personalLink(room, ticketFor(room.id)?.token ?? "");
  return (
    <>
      <Button look="row" icon={key} expanded={open} onClick={() => setOpen(!open)}>
        {t("ui.personal.title")}
      </Button>
      {open && (
        <div class="seat-note stack">
          <p class="fine">{t("ui.personal.help")}</p>
          <CopyLink link={link} label={t("ui.personal.copy")} />
        </div>
      )}
    </>
  );
}
