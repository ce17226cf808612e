import hand from "icon:game-icons/card-random";
import laurel from "icon:game-icons/laurel-crown";
import glass from "icon:game-icons/magnifying-glass";
import moon from "icon:game-icons/night-sleep";
import ballot from "icon:game-icons/pointing";
import grave from "icon:game-icons/tombstone";
import { Icon } from "../../parts/Icon";
import { t } from "../../text/words";
import { ClueFace, cardsOf, categories } from "./Cards";

const STEPS = Object.entries({
  deal: hand,
  day: ballot,
  night: moon,
  notebook: glass,
  death: grave,
  win: laurel,
});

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
      <p class="lede">{t("ui.primer.lede")}</p>
      <ol class="primer">
        {STEPS.map(([step, icon]) => (
          <li key={step}>
            <span class="token">
              <Icon of={icon} />
            </span>
            <div>
              <h2>{t(`ui.primer.${step}.title`)}</h2>
              <p>{t(`ui.primer.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
