import { t } from "../text/words";
import { type Glyph, IconToken } from "./Icon";

/** How to play, a step at a time. Each game has its words under `ui.primer`. */
export function TutorialSteps({ icons }: { icons: Record<string, Glyph> }) {
  return (
    <>
      <p class="lede">{t("ui.primer.lede")}</p>
      <ol class="primer">
        {Object.entries(icons).map(([step, icon]) => (
          <li key={step} class="panel">
            <IconToken of={icon} />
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
