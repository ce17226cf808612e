import type { View } from "../../wire";
import { LiveScreen } from "../nights/live/LiveScreen";
import { type PhaseContext, usePhaseContext } from "../nights/live/phase";
import { announcements, discussion } from "./day";
import { GameMap } from "./GameMap";
import { night, resolution } from "./night";
import type { PhaseDisplay } from "./phase";
import { Tallies, VotesToday } from "./Tally";
import { accusation, defence, execution, verdict } from "./trial";

const DISPLAYS: Record<string, (context: PhaseContext) => PhaseDisplay> = {
  night,
  resolution,
  announcements,
  discussion,
  accusation,
  defence,
  execution,
  verdict,
};

export function GameScreen({ game }: { game: View }) {
  const context = usePhaseContext(game);
  const display = (DISPLAYS[game.phase.name] ?? resolution)(context);
  return (
    <LiveScreen context={context} display={display} votes={{ Tallies, VotesToday }}>
      <GameMap game={game} display={display} />
    </LiveScreen>
  );
}
