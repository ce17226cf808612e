import { Receipt } from "../../parts/controls";
import { useRoom } from "../../room/context";
import { CallPhase } from "../../room/HostTools";
import { t } from "../../text/words";
import type { View } from "../../wire";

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
