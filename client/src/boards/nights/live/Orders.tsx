import { marks } from "../../../net/marks";
import { t, Words } from "../../../text/words";
import type { View } from "../../../wire";

export const orderText = ([action = "", ...targets]: readonly string[]) =>
  t(`ui.live.secret.order.${targets.length > 1 ? "turned" : targets.length ? "aimed" : "plain"}`, [
    action,
    ...targets,
  ]);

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
