import { t } from "../text/words";
import { type Glyph, Icon } from "./Icon";

/** How to play, a step at a time. Each game has its words under `ui.primer`. */
export function TutorialSteps({ icons }: { icons: Record<string, Glyph> }) {
  return (
    <>
      <p class="lede">{t("ui.primer.lede")}</p>
      <ol class="primer">
        {Object.entries(icons).map(([step, icon]) => (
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
