import notices from "notices:all";
import { t } from "../text/words";
import { Article } from "./Article";

const CC_BY = "https://creativecommons.org/licenses/by/3.0/";
const OPEN_FONT_LICENCE = "https://openfontlicense.org";

const WORKS = [
  { work: "game-icons", home: "https://game-icons.net", licence: CC_BY },
  { work: "lucide", home: "https://lucide.dev", licence: "https://lucide.dev/license" },
  { work: "cinzel", home: "https://github.com/NDISCOVER/Cinzel", licence: OPEN_FONT_LICENCE },
  { work: "atkinson", home: "https://www.brailleinstitute.org/freefont/", licence: OPEN_FONT_LICENCE },
  { work: "preact", home: "https://preactjs.com", licence: "https://opensource.org/license/mit" },
];

export function Credits() {
  return (
    <Article title={t("ui.credits.title")}>
      {WORKS.map(({ work, home, licence }) => (
        <section key={work} class="panel">
          <h2>
            <a href={home}>{t(`ui.credits.${work}.name`)}</a>
          </h2>
          <p>
            {t(`ui.credits.${work}.text`)} <a href={licence}>{t(`ui.credits.${work}.licence`)}</a>
          </p>
        </section>
      ))}
      <nav class="links">
        <a href={notices}>{t("ui.credits.notices")}</a>
      </nav>
    </Article>
  );
}
