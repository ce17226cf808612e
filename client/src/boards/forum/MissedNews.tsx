/** The announcements that a player has missed, in one box for each day or night that they belong to. */
import { t } from "../../text/words";
import type { Entry, View } from "../../wire";
import { Narration } from "./Narration";

export function MissedNews({ news }: { game: View; news: Entry[] }) {
  const told = news.flatMap(({ kind, fact }) =>
    fact && ["death", "news", "hint"].includes(kind) ? { fact } : [],
  );
  return <Narration title={t("ui.talk.news")} told={told as never} />;
}
