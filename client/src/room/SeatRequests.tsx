/** Handles requests to take a seat back on a new device, and shows what came of them. */
import { useState } from "preact/hooks";
import { serverTime, useServerTime } from "../net/clock";
import { Button } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { FactText, t, Words } from "../text/words";
import type { RequestView } from "../wire";
import { useRoom } from "./context";
import { useDraft } from "./drafts";

const STORAGE = ["room", "address", "game"].flatMap((it) => [`${it}-storage-low`, `${it}-storage-full`]);
const SEATS = [
  "let-back-in",
  "seat-taken-back",
  "seat-key-issued",
  "link-reissued",
  "seat-opened",
  "device-added",
  "changed-phone",
  "own-phone",
];
/** These notices are shown as banners too, and not only in the chat. */
const NEWS = [...STORAGE, ...SEATS, "renamed"];
/** How long such a banner stays, in milliseconds. Nobody can dismiss one on a table screen. */
const NEWS_LASTS = { phone: 600_000, table: 20_000 };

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

export function SeatNews() {
  const { chat, isTable } = useRoom();
  const [dismissed, dismiss] = useDraft("seat-news", 0, "room");
  const unseen = chat.filter(({ number, notice }) => number > dismissed && NEWS.includes(notice?.[0] ?? ""));
  const now = serverTime();
  // The oldest is shown first, so that a later notice can't hide it.
  const post = unseen.find(({ at }) => now < at + NEWS_LASTS[isTable ? "table" : "phone"]);
  useServerTime(Boolean(post));
  if (!post?.notice) return null;
  return (
    <p class="banner" role="status">
      <FactText fact={post.notice} table="notices" />
      {!isTable && <Button onClick={() => dismiss(post.number)}>{t("ui.request.noted")}</Button>}
    </p>
  );
}
