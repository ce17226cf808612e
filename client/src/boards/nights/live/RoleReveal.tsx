import type { ComponentChildren } from "preact";
import { mark } from "../../../net/marks";
import { HeldCard } from "../../../parts/HeldCard";
import { Screen } from "../../../parts/Screen";
import { HoldButton, useHold } from "../../../parts/secrets";
import { t } from "../../../text/words";
import type { View } from "../../../wire";

interface Props {
  game: View;
  caption: string;
  /** The main button. */
  children: ComponentChildren;
}

/** Shows a player their card as the game begins. */
export function RoleReveal({ game, caption, children }: Props) {
  const hold = useHold();
  const foot = (
    <div class="pair">
      <HoldButton hold={hold} what="card" />
      {children}
    </div>
  );
  return (
    <Screen sky="dusk" title={t("ui.live.welcome.title")} clock={game.clock} caption={caption} foot={foot}>
      <HeldCard of={mark(game, "role", game.seat)} hold={hold} />
    </Screen>
  );
}
