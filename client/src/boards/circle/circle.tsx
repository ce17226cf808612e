/** The screens of a live game with a plain vote: a circle of faces, from the deal to the story. */
import { withCeremony } from "../../room/ceremony/ceremony";
import { listedRoles } from "../../room/roleLists";
import { tableRules } from "../../room/table/TableRules";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { LiveScreen } from "../nights/live/LiveScreen";
import { type PhaseContext, usePhaseContext } from "../nights/live/phase";
import { RoleReveal } from "../nights/live/RoleReveal";
import { viewerKindOf } from "../nights/live/state";
import { ReplayOutcome, RoomOutcome } from "../nights/Outcome";
import { soloEdition } from "../nights/roles/edition";
import { roleLobby } from "../nights/roles/lobby";
import { dawn, deal, discussion, verdict } from "./day";
import { Faces } from "./Faces";
import { lesson } from "./lesson";
import { night, resolution } from "./night";
import type { PhaseDisplay } from "./phase";
import { Tallies, VotesToday } from "./Tally";
import { ballot, dyingChoice } from "./votes";

const DISPLAYS: Record<string, (context: PhaseContext) => PhaseDisplay> = {
  deal,
  night,
  "late-night": night,
  resolution,
  dawn,
  election: ballot,
  discussion,
  day: ballot,
  runoff: ballot,
  verdict,
  "last-shot": dyingChoice,
  succession: dyingChoice,
};

function Playing({ game }: { game: View }) {
  const context = usePhaseContext(game);
  const display = (DISPLAYS[game.phase.name] ?? resolution)(context);
  if (game.phase.name === "deal" && viewerKindOf(game) === "living" && !context.answer) {
    return (
      <RoleReveal game={game} caption={t("ui.circle.deal.how")}>
        {display.main}
      </RoleReveal>
    );
  }
  return (
    <LiveScreen context={context} display={display} votes={{ Tallies, VotesToday }} class="circle">
      <Faces game={game} display={display} />
    </LiveScreen>
  );
}

export const board = withCeremony({
  ...roleLobby(),
  ...tableRules,
  Game: ({ game }) => (game.ending ? <RoomOutcome game={game} /> : <Playing game={game} />),
  Replay: ReplayOutcome,
  lesson,
  deck: listedRoles,
  edition: soloEdition,
});
