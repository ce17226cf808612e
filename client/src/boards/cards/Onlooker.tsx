import { Receipt } from "../../parts/controls";
import { DeckSpread } from "../../parts/DeckSpread";
import { useRoom } from "../../room/context";
import { CallPhase } from "../../room/HostTools";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { marks } from "./marks";

/** The foot of the screen for somebody with no seat. */
export function Onlooker({ game }: { game: View }) {
  const { me } = useRoom();
  if (!me) return null;
  return (
    <>
      <CallPhase game={game} />
      <Receipt>{t(me.playing ? "ui.cards.dealt-in-next" : "ui.cards.watching")}</Receipt>
    </>
  );
}

/** For the side of the table screen, which has no cheat sheet to open. */
export function useDeckOnShow(game: View) {
  return useRoom().isTable && <DeckSpread deck={marks(game).cards} />;
}
