/** Handles requests to take a seat back on a new device. */
import { useState } from "preact/hooks";
import { serverTime, useServerTime } from "../../net/clock";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { t, Words } from "../../text/words";
import type { RequestView } from "../../wire";
import { useRoom } from "../context";

/** Shows the first request that this viewer can answer. */
export function SeatRequestBanner() {
  const { room, you, presence } = useRoom();
  const now = serverTime();
  const request = room.seat_requests.find(({ member, expires, helpers, approved_by }) => {
    const awaited = you && helpers.includes(you) && !approved_by.includes(you);
    const carries = you && room.members.some(({ id, carrier }) => id === member && carrier === you);
    return now < expires && (member === you || carries || (awaited && !presence.online.includes(member)));
  });
  useServerTime(Boolean(request));
  return request ? <Request key={request.number} {...request} /> : null;
}

function Request({ member, number, needed, approved_by }: RequestView) {
  const { room, you, send } = useRoom();
  const [open, setOpen] = useState(false);
  const name = room.members.find(({ id }) => id === member)?.name ?? "";
  const carries = room.members.some(({ id, carrier }) => id === member && carrier === you);
  const answer = (approve: boolean) => send({ type: "answer-request", member, number, approve });
  if (member === you) {
    return (
      <p class="banner" role="status">
        {t("ui.request.own")}
        <Button onClick={() => answer(false)}>{t("ui.request.refuse")}</Button>
      </p>
    );
  }
  const foot = (
    <div class="buttons">
      <Button onClick={() => answer(false)}>{t("ui.request.refuse")}</Button>
      <Button look="main" onClick={() => answer(true)}>
        {t("ui.request.approve")}
      </Button>
    </div>
  );
  const title = <Words of="ui.request.title" values={{ name }} />;
  return (
    <>
      <p class="banner" role="status">
        {title}
        <Button onClick={() => setOpen(true)}>{t("ui.request.answer")}</Button>
      </p>
      {open && (
        <Sheet title={title} foot={foot} onClose={() => setOpen(false)}>
          <p>
            <Words of="ui.request.compare" values={{ name }} />
          </p>
          <p class="code request-number">{number}</p>
          <p class="fine">
            {t("ui.request.warning")} {!carries && needed > approved_by.length + 1 && t("ui.request.second")}
          </p>
        </Sheet>
      )}
    </>
  );
}
