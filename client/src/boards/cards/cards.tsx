/** The screens of the one-night games: cards on a table, one night, one vote. */
import type { FunctionComponent } from "preact";
import type { Board } from "../../room/board";
import type { View } from "../../wire";
import { Deal } from "./Deal";
import { cardsInPlay } from "./deck";
import { ReplayGameOver, RoomGameOver } from "./GameOver";
import { Night } from "./Night";
import { OtherPhase } from "./PhaseScreen";
import { Primer } from "./Primer";
import { Talk } from "./Talk";
import { Vote } from "./Vote";

const PHASES: Record<string, FunctionComponent<{ game: View }>> = {
  deal: Deal,
  night: Night,
  talk: Talk,
  vote: Vote,
};

function Game({ game }: { game: View }) {
  if (game.ending) return <RoomGameOver game={game} ending={game.ending} />;
  const Phase = PHASES[game.phase.name] ?? OtherPhase;
  return <Phase key={game.phase.serial} game={game} />;
}

export const board: Board = { Game, Replay: ReplayGameOver, Primer, deck: cardsInPlay };
