import { mark, marks } from "../../net/marks";
import { useRoom } from "../../room/context";
import { isGone, SeatStatusBadge, seatStatusText, useSeatStatus } from "../../room/seatStatus";
import { commaList, roleName, t } from "../../text/words";
import type { View } from "../../wire";
import { viewerKindOf } from "../nights/live/state";
import { isDead } from "../nights/seats";
import { SQUARE } from "./gestures";
import { TownMap } from "./map/TownMap";
import type { Plot } from "./map/types";
import type { PhaseDisplay } from "./phase";

/** The map during a game. It combines each house's lasting state with what the phase adds. */
export function GameMap({ game, display }: { game: View; display: PhaseDisplay }) {
  const { members, houses, faces } = useRoom().room;
  const statusOf = useSeatStatus(game);
  const seesAll = viewerKindOf(game) === "moderator";

  const plots = game.players.map(({ seat, name }, index): Plot => {
    const { says, ...added } = display.plot?.(seat) ?? {};
    const states = {
      mine: seat === game.seat,
      dead: isDead(game, seat),
      bleeding: mark(game, "bleeding", seat),
      burning: mark(game, "ignited", seat),
      accused: mark(game, "accused").includes(seat) && !display.atHome && !isDead(game, seat),
    };
    // A view holds its viewer's own role too, which must stay off the map while they live.
    const role = states.dead || seesAll ? marks(game, "role")[seat] : undefined;
    const shown = states.mine && mark(game, "destroyed", seat) ? undefined : role;
    const words = Object.entries(states).map(([state, holds]) => holds && t(`ui.town.state.${state}`));
    const status = statusOf(seat);
    const statusText = status && seatStatusText(game, seat, status);
    return {
      place: seat,
      status: status && <SeatStatusBadge game={game} seat={seat} />,
      gone: isGone(game, seat),
      name,
      face: faces[seat],
      door: houses[seat] ?? members.find((member) => member.seat === seat)?.house ?? index + 1,
      role: shown,
      label: commaList([name, ...words, shown && roleName(shown), statusText, says]),
      ...states,
      ...added,
    };
  });
  const figures = plots
    .filter(({ dead, gone }) => !dead && !gone)
    .map((plot) => ({
      ...plot,
      at: display.atHome ? plot.place : mark(game, "stands", plot.place) || SQUARE,
      indoors: display.atHome,
    }));
  const timeOfDay = game.phase.name === "verdict" ? "dusk" : game.phase.sky;
  const { arrows, centre, square } = display;
  return <TownMap {...{ timeOfDay, plots, figures, arrows, centre, square }} />;
}
