/** The screens of Town: one map, from moving in to the last trial. */

import { mark } from "../../net/marks";
import { roleCard } from "../../net/rulebook";
import { Button } from "../../parts/controls";
import { withCeremony } from "../../room/ceremony/ceremony";
import { useRoom } from "../../room/context";
import { tableRules } from "../../room/table/TableRules";
import { storedSignal } from "../../storage";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { RoleReveal } from "../nights/live/RoleReveal";
import { viewerKindOf } from "../nights/live/state";
import { ReplayOutcome, RoomOutcome } from "../nights/Outcome";
import { GameScreen } from "./GameScreen";
import { HousePicker } from "./HousePicker";
import { lesson } from "./lesson";

/** The last deal whose card this browser has shown, so that a reload goes back to the map. */
const revealedDeal = storedSignal("town-welcomed", "");

function Game({ game }: { game: View }) {
  const { room } = useRoom();
  if (game.ending) return <RoomOutcome game={game} />;
  const deal = `${room.id} ${room.games} ${game.seat}`;
  const closeReveal = () => {
    revealedDeal.value = deal;
  };
  const arriving = game.phase.serial === 1 && viewerKindOf(game) === "living" && revealedDeal.value !== deal;
  if (!arriving) return <GameScreen game={game} />;
  return (
    <RoleReveal game={game} caption={t("ui.town.welcome.caption")}>
      <Button look="main" onClick={closeReveal}>
        {t("ui.town.welcome.done")}
      </Button>
    </RoleReveal>
  );
}

export const board = withCeremony({
  ...tableRules,
  Game,
  Replay: ReplayOutcome,
  lesson,
  HousePicker,
  deck: (game) => mark(game, "deck"),
  edition: (deck) => (deck.some((entry) => roleCard(entry)?.team === "evil") ? undefined : "without-evil"),
});
