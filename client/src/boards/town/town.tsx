/** The screens of Town: one map, from moving in to the last trial. */
import "./town.css";
import { roleCard } from "../../book";
import { useRoom } from "../../room/context";
import { remembered } from "../../storage";
import type { View } from "../../wire";
import type { Board } from "../board";
import { Finale, SharedFinale } from "../nights/Outcome";
import { MovingIn } from "./MovingIn";
import { marks, partOf } from "./marks";
import { Playing } from "./Playing";
import { Primer } from "./Primer";
import { Welcome } from "./Welcome";

/** The last deal whose card this browser has shown, so that a reload goes back to the map. */
const welcomed = remembered("town-welcomed", "");

function Game({ game }: { game: View }) {
  const { room } = useRoom();
  if (game.ending) return <Finale game={game} />;
  const deal = `${room.id} ${room.games} ${game.seat}`;
  const goHome = () => {
    welcomed.value = deal;
  };
  const arriving = game.phase.serial === 1 && partOf(game) === "living" && welcomed.value !== deal;
  return arriving ? <Welcome game={game} onDone={goHome} /> : <Playing game={game} />;
}

export const board: Board = {
  Game,
  Replay: SharedFinale,
  Primer,
  Houses: MovingIn,
  deck: (game) => marks(game).deck,
  edition: (deck) => (deck.some((entry) => roleCard(entry)?.team === "evil") ? undefined : "without-evil"),
};
