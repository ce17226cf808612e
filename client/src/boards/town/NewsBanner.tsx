/** A play, a removal or a moderator's words. It takes the caption's place, since a phone has no room beside the map. */
import cross from "icon:lucide/x";
import { IconButton } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { useRoom } from "../../room/context";
import { type Fact, FactText, t } from "../../text/words";
import type { View } from "../../wire";
import { isModeratorText, News } from "../nights/News";
import { publicly } from "./marks";
import type { Turn } from "./phase";

/** What was announced in this phase after the first `read` announcements. Dawn keeps the night's tales. */
export function unread(game: View, read: number): Fact[] {
  const { name, day } = game.phase;
  return publicly(game)
    .slice(read)
    .filter((told) => told.day === day && (told.phase === name || name === "announcements"))
    .map(({ fact }) => fact);
}

/** Two lines at most, so that the map stays where it is. A tap opens the whole. */
export function NewsBanner({ turn: { open, dismiss }, fact }: { turn: Turn; fact: Fact }) {
  if (useRoom().isTable) {
    return (
      <span class="proclaimed">
        <FactText fact={fact} />
      </span>
    );
  }
  return (
    <span class="proclaimed">
      <button type="button" aria-haspopup="dialog" onClick={() => open("tale")}>
        <FactText fact={fact} />
        {isModeratorText(fact) && <small>{t("ui.town.tale.read")}</small>}
      </button>
      <IconButton icon={cross} label={t("ui.town.tale.dismiss")} onClick={dismiss} />
    </span>
  );
}

export function NewsSheet({ game, onClose }: { game: View; onClose(): void }) {
  const today = publicly(game).filter(({ day }) => day === game.phase.day);
  return (
    <Sheet title={t("ui.town.tale.title")} onClose={onClose}>
      <News facts={today.map(({ fact }) => fact).reverse()} />
    </Sheet>
  );
}
