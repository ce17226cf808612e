import hand from "icon:game-icons/card-random";
import laurel from "icon:game-icons/laurel-crown";
import glass from "icon:game-icons/magnifying-glass";
import moon from "icon:game-icons/night-sleep";
import ballot from "icon:game-icons/pointing";
import grave from "icon:game-icons/tombstone";
import { TutorialSteps } from "../../parts/TutorialSteps";
import { ClueFace, cardsOf, categories } from "./Cards";

const STEPS = {
  deal: hand,
  day: ballot,
  night: moon,
  notebook: glass,
  death: grave,
  win: laurel,
};

/** One card of each category. */
export function Hand() {
  return (
    <div class="clue-hand">
      {categories().map((category) => (
        <ClueFace key={category} of={cardsOf(category)[0] ?? ""} />
      ))}
    </div>
  );
}

export function Primer() {
  return (
    <>
      <Hand />
      <TutorialSteps icons={STEPS} />
    </>
  );
}
