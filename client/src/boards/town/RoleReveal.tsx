import { mark } from "../../net/marks";
import { Button } from "../../parts/controls";
import { HeldCard } from "../../parts/HeldCard";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { t } from "../../text/words";
import type { View } from "../../wire";

/** Shows a player their card as the first night begins. */
export function RoleReveal({ game, onDone }: { game: View; onDone(): void }) {
  const hold = useHold();
  const foot = (
    <div class="pair">
      <HoldButton hold={hold} what="card" />
      <Button look="main" onClick={onDone}>
        {t("ui.town.welcome.done")}
      </Button>
    </div>
  );
  return (
    <Screen
      sky="dusk"
      title={t("ui.live.welcome.title")}
      clock={game.clock}
      caption={t("ui.town.welcome.caption")}
      foot={foot}
    >
      <HeldCard of={mark(game, "role", game.seat)} hold={hold} />
    </Screen>
  );
}
