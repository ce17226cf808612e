import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSky } from "../../parts/Sky";
import { Claims } from "../../room/claims/Claims";
import { claimsToday } from "../../room/claims/journal";
import { FactText, t } from "../../text/words";
import type { Told, View } from "../../wire";
import { announcements } from "./announcements";
import { CardBoard } from "./Cards";
import { Hour } from "./Hour";
import { Narration } from "./Narration";
import { history } from "./tally";
import { Tally } from "./Vote";

const READING_TIME = 10_000;
/** The part of a page that is kept in sight as it turns. */
const OVERLAP = 0.2;

/** Nobody scrolls a shared screen, so what doesn't fit turns its own pages, from the top after each `change`. */
function Unattended({ change, children }: { change: number; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const page = box.current;
    if (!page) return;
    page.scrollTop = 0;
    const timer = setInterval(() => {
      const atEnd = page.scrollTop + page.clientHeight >= page.scrollHeight - 1;
      page.scrollTop = atEnd ? 0 : page.scrollTop + page.clientHeight * (1 - OVERLAP);
    }, READING_TIME);
    return () => clearInterval(timer);
  }, [change]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="unattended" tabIndex={0} ref={box}>
      {children}
    </div>
  );
}

const latest = (told: Told[]) => told.filter(({ at }) => at === told.at(-1)?.at);

/** The shared screen: the cards, the clock, the vote and the latest news. */
export function TableScreen({ game }: { game: View }) {
  const { sky, day, cue } = game.phase;
  const { dawn, since, twilight, night } = announcements(game, day);
  useSky(sky);
  // The morning's news gives way once the day has its own, and that to the next. The board has the categories.
  const today = since.length || claimsToday(game).length ? latest(since) : dawn;
  const news = (sky === "day" ? today : night.length ? latest(night) : twilight).filter(
    ({ fact: [kind] }) => kind !== "category-count",
  );
  return (
    <main class="manor-table">
      <CardBoard game={game} />
      <div class="bulletin">
        <Hour game={game} />
        {sky === "day" ? (
          <Unattended change={history(game).length}>
            <Tally game={game} />
          </Unattended>
        ) : (
          <p class="caption">
            <FactText fact={cue} table="cues" />
          </p>
        )}
        {news.length > 0 && (
          <Unattended change={dawn.length + since.length + twilight.length + night.length}>
            <Narration title={t("ui.talk.news")} told={news} />
          </Unattended>
        )}
        {sky === "day" && <Claims game={game} />}
      </div>
    </main>
  );
}
