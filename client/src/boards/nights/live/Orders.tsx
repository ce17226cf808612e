import { marks } from "../../../net/marks";
import { t, Words } from "../../../text/words";
import type { View } from "../../../wire";

export function orderText([action = "", ...targets]: readonly string[]): string {
  const form = ["plain", "aimed", action === "link" ? "paired" : "turned"][targets.length];
  return t(`ui.live.secret.order.${form}`, [action, ...targets]);
}

/** The player's standing order, and those of any allies that they are sent. */
export function Orders({ game }: { game: View }) {
  const { [game.seat ?? ""]: own, ...allies } = marks(game, "order");
  return (
    <>
      <li>{own ? t("ui.live.secret.stands", { order: orderText(own) }) : t("ui.live.secret.no-order")}</li>
      {Object.entries(allies).map(([seat, order = []]) => (
        <li key={seat}>
          <Words of="ui.live.secret.ally-order" values={[seat, ...order]} />
        </li>
      ))}
    </>
  );
}
