import { Button } from "../../parts/controls";
import { HeldCard } from "../../parts/HeldCard";
import { Screen } from "../../parts/Screen";
import { HoldButton, useHold } from "../../parts/secrets";
import { useRoom } from "../../room/context";
import { EndPhaseButton } from "../../room/HostTools";
import { usePrompt } from "../../room/prompts";
import { FactText, t } from "../../text/words";
import type { View } from "../../wire";
import { CardTable } from "./CardTable";
import { marks } from "./marks";
import { Awaited, readyBadge } from "./Ready";
import { SpectatorFooter, useDeckPreview } from "./Spectator";

export function Deal({ game }: { game: View }) {
  const { dealt, ready } = marks(game);
  const { act } = usePrompt(game);
  const { isTable, room, you } = useRoom();
  const hold = useHold();
  const deckOnShow = useDeckPreview(game);
  const frame = { sky: game.phase.sky, caption: <FactText fact={game.phase.cue} table="cues" /> };

  if (!dealt || !game.seat) {
    return (
      <Screen
        {...frame}
        // The narrator's line tells players what to do, and somebody who only watches has no card.
        caption={(isTable || room.narrator === you) && frame.caption}
        class="dealing"
        title={t("ui.deal.watching")}
        side={deckOnShow}
        foot={<SpectatorFooter game={game} />}
      >
        <CardTable game={game} tile={(place) => ({ badge: readyBadge(game, place) })} />
      </Screen>
    );
  }
  const foot = (
    <>
      {ready[game.seat] && <EndPhaseButton game={game} />}
      <div class="pair">
        <HoldButton hold={hold} what="card" />
        {ready[game.seat] ? (
          <Awaited game={game} />
        ) : (
          <Button look="main" onClick={() => act("ready")}>
            {t("ui.deal.ready")}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Screen {...frame} title={t("ui.deal.title")} foot={foot}>
      <HeldCard of={dealt} hold={hold} />
    </Screen>
  );
}
