import tick from "icon:lucide/check";
import { marks } from "../../net/marks";
import { StatusLine } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { isGone } from "../../room/seatStatus";
import { t, Words } from "../../text/words";
import type { View } from "../../wire";

const MOST_NAMED = 3;

/** Who is ready and who is awaited, leaving out those who have gone. It is used only by day. */
export function readiness(game: View) {
  const ready = marks(game, "ready");
  const present = game.players.map(({ seat }) => seat).filter((seat) => !isGone(game, seat));
  return { ready: present.filter((seat) => ready[seat]), awaited: present.filter((seat) => !ready[seat]) };
}

export function readyBadge(game: View, place: string) {
  return (
    readiness(game).ready.includes(place) && (
      <>
        <Icon of={tick} />
        <span class="unseen">{t("ui.cards.ready")}</span>
      </>
    )
  );
}

export function Awaited({ game }: { game: View }) {
  const { awaited } = readiness(game);
  return (
    <StatusLine>
      {awaited.length > MOST_NAMED ? (
        t("ui.cards.awaiting-many", { count: awaited.length })
      ) : (
        <Words of="ui.cards.awaiting" values={awaited} />
      )}
    </StatusLine>
  );
}
