import tick from "icon:lucide/check";
import { Receipt } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { t, Words } from "../../text/words";
import type { View } from "../../wire";
import { marks } from "./marks";

const MOST_NAMED = 3;

export function readyBadge(game: View, place: string) {
  return (
    marks(game).ready[place] && (
      <>
        <Icon of={tick} />
        <span class="unseen">{t("ui.cards.ready")}</span>
      </>
    )
  );
}

/** Who isn't ready yet. That is public by day, and never asked at night. */
export function Awaited({ game }: { game: View }) {
  const { ready } = marks(game);
  const awaited = game.players.map(({ seat }) => seat).filter((seat) => !ready[seat]);
  return (
    <Receipt>
      {awaited.length > MOST_NAMED ? (
        t("ui.cards.awaiting-many", { count: awaited.length })
      ) : (
        <Words of="ui.cards.awaiting" values={awaited} />
      )}
    </Receipt>
  );
}
