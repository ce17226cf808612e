import "./TableScreen.css";
import { Claims } from "../../claims/Claims";
import { claimsToday } from "../../claims/said";
import { useSky } from "../../parts/Sky";
import { Say, t } from "../../text/words";
import type { View } from "../../wire";
import { announcements } from "./announcements";
import { CardBoard } from "./Cards";
import { Hour } from "./Hour";
import { Narration } from "./Narration";
import { Tally } from "./Vote";

const MOST_TOLD = 5;

/** The shared screen: the cards, the clock, the vote and the latest news. */
export function TableScreen({ game }: { game: View }) {
  const { sky, day, cue } = game.phase;
  const { dawn, since, twilight, night } = announcements(game, day);
  useSky(sky);
  // The morning's news gives way once the day has its own. The board shows the count of each category already.
  const today = since.length || claimsToday(game).length ? since : dawn;
  const news = (sky === "day" ? today : [...twilight, ...night]).filter(
    ({ fact: [kind] }) => kind !== "category-count",
  );
  return (
    <main class="manor-table">
      <CardBoard game={game} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="pane-scroll" tabIndex={0}>
        <Hour game={game} />
        {sky === "day" ? (
          <Tally game={game} />
        ) : (
          <p class="caption">
            <Say fact={cue} table="cues" />
          </p>
        )}
        <Narration title={t("ui.talk.news")} told={news.slice(-MOST_TOLD)} />
        {sky === "day" && <Claims game={game} />}
      </div>
    </main>
  );
}
