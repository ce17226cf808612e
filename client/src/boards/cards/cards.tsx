/** The screens of the one-night games: cards on a table, one night, one vote. */
import "./cards.css";
import type { FunctionComponent } from "preact";
import { Beliefs } from "../../claims/Beliefs";
import { PlayAgain, Scores, ShareReplay } from "../../room/Afterwards";
import { useRoom } from "../../room/context";
import type { View } from "../../wire";
import type { Board } from "../board";
import { Deal } from "./Deal";
import { Finale, SharedFinale } from "./Finale";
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
  const { room, isTable } = useRoom();
  if (game.ending) {
    return (
      <Finale game={game} ending={game.ending} id={isTable ? null : room.replay} foot={<PlayAgain />}>
        {room.replay && !isTable && <Beliefs game={game} replay={room.replay} />}
        <Scores />
        <ShareReplay />
      </Finale>
    );
  }
  const Phase = PHASES[game.phase.name];
  return Phase ? <Phase key={game.phase.serial} game={game} /> : null;
}

export const board: Board = { Game, Replay: SharedFinale, Primer, deck: (game) => marks(game).deck };
