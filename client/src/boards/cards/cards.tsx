/** The screens of the one-night games: cards on a table, one night, one vote. */
import "./cards.css";
import type { FunctionComponent } from "preact";
import type { View } from "../../wire";
import type { Board } from "../board";
import { Deal } from "./Deal";
import { RoomFinale, SharedFinale } from "./Finale";
import { marks } from "./marks";
import { Night } from "./Night";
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
  if (game.ending) return <RoomFinale game={game} ending={game.ending} />;
  const Phase = PHASES[game.phase.name];
  return Phase ? <Phase key={game.phase.serial} game={game} /> : null;
}

export const board: Board = { Game, Replay: SharedFinale, Primer, deck: (game) => marks(game).cards };
