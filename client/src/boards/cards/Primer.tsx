import hand from "icon:game-icons/card-pick";
import laurel from "icon:game-icons/laurel-crown";
import moon from "icon:game-icons/night-sleep";
import ballot from "icon:game-icons/pointing";
import sun from "icon:game-icons/sunrise";
import { book } from "../../book";
import { CardFace } from "../../parts/Card";
import { Icon } from "../../parts/Icon";
import { t } from "../../text/words";

const STEPS = Object.entries({ deal: hand, night: moon, talk: sun, vote: ballot, win: laurel });

export function Primer() {
  const { roles } = book().guide;
  const oneOfEachTeam = new Map([...roles].reverse().map(({ team, id }) => [team, id]));
  return (
    <>
      <div class="fan">
        {[...oneOfEachTeam.values()].map((role) => (
          <CardFace key={role} of={role} />
        ))}
      </div>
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
