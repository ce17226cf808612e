/** Shows a play, a removal or a moderator's text in place of the caption, to save room on a phone. */
import cross from "icon:lucide/x";
import { IconButton } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { announcementsIn } from "../../../room/claims/journal";
import { useRoom } from "../../../room/context";
import { type Fact, FactText, t } from "../../../text/words";
import type { View } from "../../../wire";
import { News } from "../News";
import { isModeratorText } from "../publicNews";
import type { PhaseContext } from "./phase";

/** It takes two lines at most, so that the stage doesn't move. A tap opens the full text. */
export function NewsBanner({ context: { open, dismiss }, fact }: { context: PhaseContext; fact: Fact }) {
  const text = <FactText fact={fact} />;
  if (useRoom().isTable) return <span class="news-banner">{text}</span>;
  return (
    <span class="news-banner">
      <button type="button" aria-haspopup="dialog" onClick={() => open("news")}>
        {text}
        {isModeratorText(fact) && <small>{t("ui.live.tale.read")}</small>}
      </button>
      <IconButton icon={cross} label={t("ui.live.tale.dismiss")} onClick={dismiss} />
    </span>
  );
}

export function NewsSheet({ game, onClose }: { game: View; onClose(): void }) {
  const today = announcementsIn(game).filter(({ day }) => day === game.phase.day);
  return (
    <Sheet title={t("ui.live.tale.title")} onClose={onClose}>
      <News facts={today.map(({ fact }) => fact).reverse()} />
    </Sheet>
  );
}
