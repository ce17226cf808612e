/** The screens of a live game with a plain vote: a circle of faces, from the deal to the story. */
import cards from "icon:game-icons/card-random";
import laurel from "icon:game-icons/laurel-crown";
import moon from "icon:game-icons/night-sleep";
import scales from "icon:game-icons/scales";
import sun from "icon:game-icons/sunrise";
import grave from "icon:game-icons/tombstone";
import howl from "icon:game-icons/wolf-howl";
import rosette from "icon:lucide/award";
import { TutorialSteps } from "../../parts/TutorialSteps";
import type { Board } from "../../room/board";
import { listedRoles } from "../../room/roleLists";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { LiveScreen } from "../nights/live/LiveScreen";
import { type PhaseContext, usePhaseContext } from "../nights/live/phase";
import { RoleReveal } from "../nights/live/RoleReveal";
import { standingOf } from "../nights/live/state";
import { ReplayOutcome, RoomOutcome } from "../nights/Outcome";
import { roleLobby } from "../nights/roles/lobby";
import { dawn, deal, discussion, verdict } from "./day";
import { Faces } from "./Faces";
import { night, resolution } from "./night";
import type { PhaseDisplay } from "./phase";
import { Tallies, VotesToday } from "./Tally";
import { ballot, lastWord } from "./votes";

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
  "last-shot": lastWord,
  succession: lastWord,
};

const STEPS = {
  card: cards,
  night: moon,
  pack: howl,
  dawn: sun,
  vote: scales,
  office: rosette,
  dead: grave,
  win: laurel,
};

function Playing({ game }: { game: View }) {
  const context = usePhaseContext(game);
  const display = (DISPLAYS[game.phase.name] ?? resolution)(context);
  if (game.phase.name === "deal" && standingOf(game) === "living" && !context.answer) {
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

export const board: Board = {
  ...roleLobby(),
  Game: ({ game }) => (game.ending ? <RoomOutcome game={game} /> : <Playing game={game} />),
  Replay: ReplayOutcome,
  Primer: () => <TutorialSteps icons={STEPS} />,
  deck: listedRoles,
};
