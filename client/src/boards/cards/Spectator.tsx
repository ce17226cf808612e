import { StatusLine } from "../../parts/controls";
import { DeckPreview } from "../../parts/DeckPreview";
import { useRoom } from "../../room/context";
import { EndPhaseButton } from "../../room/HostTools";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { cardsInPlay } from "./deck";

/** The footer for somebody who has no seat. */
export function SpectatorFooter({ game }: { game: View }) {
  const { me } = useRoom();
  if (!me) return null;
  return (
    <>
      <EndPhaseButton game={game} />
      <StatusLine>{t(me.playing ? "ui.cards.dealt-in-next" : "ui.cards.watching")}</StatusLine>
    </>
  );
}

/** The deck, for the side of the table screen, which has no cheat sheet to open. */
export function useDeckPreview(game: View) {
  return useRoom().isTable && <DeckPreview deck={cardsInPlay(game)} />;
}
