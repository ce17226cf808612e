/** The ways into the catch-up screen: a banner for a player who has been away, and a button that is always there. */
import bell from "icon:lucide/bell";
import cross from "icon:lucide/x";
import { Button, IconButton } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { t } from "../../text/words";
import type { CatchUp } from "../../wire";
import { offer, summary, useCatchUp } from "./catchUp";

/** It counts only public posts, since it shows outside the privacy cover. */
function useUnreadMentions(): number {
  const { threads } = useRoom();
  return summary.value?.mentions.filter(({ entry: { post } }) => post && !threads.isRead(post)).length ?? 0;
}

function headlines({ posts, news }: CatchUp, mentions: number): string {
  const deaths = news.filter(({ kind }) => kind === "death").length;
  const lines = [
    posts > 0 && t("ui.catch-up.posts", { count: posts }),
    deaths > 0 && t("ui.catch-up.deaths", { count: deaths }),
    mentions > 0 && t("ui.catch-up.for-you", { count: mentions }),
  ];
  return lines.filter(Boolean).join(" · ") || t("ui.catch-up.some-news");
}

export function CatchUpBanner() {
  const { open, dismiss } = useCatchUp();
  const mentions = useUnreadMentions();
  if (offer.value !== "made" || !summary.value) return null;
  return (
    <aside class="catch-up-banner" aria-label={t("ui.catch-up.page.news")}>
      <p>{headlines(summary.value, mentions)}</p>
      <Button onClick={open}>{t("ui.catch-up.open")}</Button>
      <IconButton icon={cross} label={t("ui.catch-up.dismiss")} onClick={dismiss} />
    </aside>
  );
}

export function CatchUpButton() {
  const { open } = useCatchUp();
  return (
    <span class="catch-up-tool">
      <IconButton icon={bell} label={t("ui.catch-up.title")} badge={useUnreadMentions()} onClick={open} />
    </span>
  );
}
