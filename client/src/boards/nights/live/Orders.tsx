import { marks } from "../../../net/marks";
import { t, Words } from "../../../text/words";
import type { View } from "../../../wire";

export function orderText([action = "", ...targets]: readonly string[]): string {
  const form = ["plain", "aimed", action === "link" ? "paired" : "turned"][targets.length];
  return t(`ui.live.secret.order.${form}`, [action, ...targets]);
}

/** The standing orders of the allies whose orders this player is sent. */
export function AllyOrders({ game }: { game: View }) {
  return Object.entries(marks(game, "order"))
    .filter(([seat]) => seat !== game.seat)
    .map(([seat, order = []]) => (
      <li key={seat}>
        <Words of="ui.live.secret.ally-order" values={[seat, ...order]} />
      </li>
    ));
}

/** The player's own standing order, and then their allies'. */
export function Orders({ game }: { game: View }) {
  const own = marks(game, "order")[game.seat ?? ""];
  return (
    <>
      <li>{own ? t("ui.live.secret.stands", { order: orderText(own) }) : t("ui.live.secret.no-order")}</li>
      <AllyOrders game={game} />
    </>
  );
}
