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

/** What was missed, in a few counts. Those that are 0 are left out. */
export function Headlines({ missed, opening }: { missed: CatchUp; opening?: string }) {
  const deaths = missed.news.filter(({ kind }) => kind === "death").length;
  const mentions = useUnreadMentions();
  const parts = [
    opening,
    missed.posts > 0 && t("ui.catch-up.posts", { count: missed.posts }),
    deaths > 0 && t("ui.catch-up.deaths", { count: deaths }),
    mentions > 0 && t("ui.catch-up.for-you", { count: mentions }),
  ].filter(Boolean);
  return (
    <p class="headlines">
      {parts.flatMap((part, index) => [index ? " · " : "", <span key={index}>{part}</span>])}
      {!parts.length && t("ui.catch-up.some-news")}
    </p>
  );
}

export function CatchUpBanner() {
  const { open, dismiss } = useCatchUp();
  if (offer.value !== "made" || !summary.value) return null;
  return (
    <aside class="catch-up-banner" aria-label={t("ui.catch-up.page.news")}>
      <Headlines missed={summary.value} />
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
