import { mark } from "../../../net/marks";
import { EnteredVotes, PointingControl, pointingCaption } from "../../../room/table/Pointing";
import type { LiveDisplay, PhaseContext } from "./phase";
import { viewerKindOf } from "./state";

/** A vote's screen, as it is when the table points. A secret play keeps its own controls. */
export function byPointing({ game, selection }: PhaseContext, display: LiveDisplay): LiveDisplay {
  if (!mark(game, "pointing") || selection.choosingPlay) return display;
  return {
    ...display,
    caption: pointingCaption(game),
    // An open vote has its own tally, which shows what was entered.
    side: mark(game, "secret-ballot") ? <EnteredVotes game={game} /> : display.side,
    main: viewerKindOf(game) === "living" && <PointingControl game={game} />,
  };
}
