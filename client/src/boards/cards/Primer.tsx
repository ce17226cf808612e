import hand from "icon:game-icons/card-pick";
import laurel from "icon:game-icons/laurel-crown";
import moon from "icon:game-icons/night-sleep";
import ballot from "icon:game-icons/pointing";
import sun from "icon:game-icons/sunrise";
import { rulebook } from "../../net/rulebook";
import { CardFace } from "../../parts/Card";
import { TutorialSteps } from "../../parts/TutorialSteps";

const STEPS = { deal: hand, night: moon, talk: sun, vote: ballot, win: laurel };

export function Primer() {
  const { roles } = rulebook().guide;
  const oneOfEachTeam = new Map([...roles].reverse().map(({ team, id }) => [team, id]));
  return (
    <>
      <div class="fan">
        {[...oneOfEachTeam.values()].map((role) => (
          <CardFace key={role} of={role} />
        ))}
      </div>
      <TutorialSteps icons={STEPS} />
    </>
  );
}
