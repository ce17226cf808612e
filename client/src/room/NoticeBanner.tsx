import { serverTime, useServerTime } from "../net/clock";
import { Button } from "../parts/controls";
import { FactText, t } from "../text/words";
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

export function NoticeBanner() {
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
