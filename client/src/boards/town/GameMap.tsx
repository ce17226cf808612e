import { useRoom } from "../../room/context";
import { isGone, SeatStatusBadge, seatStatusText, useSeatStatus } from "../../room/seatStatus";
import { roleName, t } from "../../text/words";
import type { View } from "../../wire";
import { isDead } from "../nights/seats";
import { SQUARE } from "./gestures";
import { TownMap } from "./map/TownMap";
import type { Plot } from "./map/types";
import { marks, partOf } from "./marks";
import type { Scene } from "./phase";

/** The town as a game has it: what is always shown of each house, and what this phase adds. */
export function GameMap({ game, scene }: { game: View; scene: Scene }) {
  const { members, houses } = useRoom().room;
  const statusOf = useSeatStatus(game);
  const { roles, bleeding, ignited, accused, stands } = marks(game);
  const seesAll = partOf(game) === "moderator";

  const plots = game.players.map(({ seat, name }, index): Plot & { name: string } => {
    const { says, ...added } = scene.plot?.(seat) ?? {};
    const states = {
      mine: seat === game.seat,
      dead: isDead(game, seat),
      bleeding: bleeding[seat],
      burning: ignited[seat],
      accused: accused.includes(seat) && !scene.atHome && !isDead(game, seat),
    };
    // A view holds its viewer's own role too, which must stay off the map while they live.
    const role = states.dead || seesAll ? roles[seat] : undefined;
    const shown = states.mine && game.marks.destroyed?.[seat] ? undefined : role;
    const words = Object.entries(states).map(([state, holds]) => holds && t(`ui.town.state.${state}`));
    const status = statusOf(seat);
    const standing = status && seatStatusText(game, seat, status);
    return {
      place: seat,
      status: status && <SeatStatusBadge game={game} seat={seat} />,
      gone: isGone(game, seat),
      name,
      door: houses[seat] ?? members.find((member) => member.seat === seat)?.house ?? index + 1,
      role: shown,
      label: [name, ...words, shown && roleName(shown), standing, says].filter(Boolean).join(t("list.comma")),
      ...states,
      ...added,
    };
  });
  const walkers = plots
    .filter(({ dead, gone }) => !dead && !gone)
    .map(({ place, name, door, mine }) => ({
      id: place,
      name,
      door,
      mine,
      at: scene.atHome ? place : (stands[place] ?? SQUARE),
      indoors: scene.atHome,
    }));
  const hour = game.phase.name === "verdict" ? "dusk" : game.phase.sky;
  const { arrows, centre, square } = scene;
  return <TownMap {...{ hour, plots, walkers, arrows, centre, square }} />;
}
