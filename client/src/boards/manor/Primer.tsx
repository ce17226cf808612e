import hand from "icon:game-icons/card-random";
import glass from "icon:game-icons/magnifying-glass";
import { TutorialSteps } from "../../parts/TutorialSteps";
import { PRIMER_ICONS } from "../forum/forum";
import { cardsOf, categories, ManorCard } from "./Cards";

const { day, night, death, win } = PRIMER_ICONS;

/** One card of each category. */
export function CardFan() {
  return (
    <div class="card-fan">
      {categories().map((category) => (
        <ManorCard key={category} of={cardsOf(category)[0] ?? ""} />
      ))}
    </div>
  );
}

export function Primer() {
  return (
    <>
      <CardFan />
      <TutorialSteps icons={{ deal: hand, day, night, notebook: glass, death, win }} />
    </>
  );
}
