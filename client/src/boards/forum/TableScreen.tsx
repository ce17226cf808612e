import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SeatAvatar } from "../../parts/Avatar";
import { classes } from "../../parts/classes";
import { useSky } from "../../parts/Sky";
import { Claims } from "../../room/claims/Claims";
import { claimsToday } from "../../room/claims/journal";
import { FactText, t } from "../../text/words";
import type { Told, View } from "../../wire";
import { isDead } from "../nights/seats";
import { voteHistory } from "../nights/voteHistory";
import { announcements } from "./announcements";
import { dayOf, latestThread } from "./channels";
import { useLatestHints } from "./hints";
import { Narration } from "./Narration";
import { PhaseHeader } from "./PhaseHeader";
import { shownAtDeath, stateLabels } from "./playerLabels";
import { useSlots } from "./slots";
import { Tally } from "./Tally";
import { isVoting } from "./votes";

const READING_TIME = 10_000;
/** The fraction of a screenful that stays in sight after each scroll. */
const OVERLAP = 0.2;

/** Nobody scrolls a shared screen, so this scrolls by itself. It starts from the top whenever `change` changes. */
function AutoScroll({ change, children }: { change: number; children: ComponentChildren }) {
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
    <div class="auto-scroll" tabIndex={0} ref={box}>
      {children}
    </div>
  );
}

const latest = (told: Told[]) => told.filter(({ at }) => at === told.at(-1)?.at);

function Players({ game }: { game: View }) {
  return (
    <ul class="people">
      {game.players.map(({ seat, name }) => (
        <li key={seat} class={classes(isDead(game, seat) && "away")}>
          <SeatAvatar game={game} seat={seat} />
          <bdi>{name}</bdi>
          {isDead(game, seat) && <small>{shownAtDeath(game, seat)[0] ?? t("ui.desk.dead")}</small>}
          {!isDead(game, seat) && stateLabels(game, seat).map((it) => <small key={it}>{it}</small>)}
        </li>
      ))}
    </ul>
  );
}

/** The shared screen: the players or the game's public page, the clock, the vote and the latest news. */
export function TableScreen({ game }: { game: View }) {
  const { PublicPage = Players } = useSlots();
  const { sky, cue } = game.phase;
  const { dawn, since, twilight, night } = announcements(game, dayOf(latestThread(game)));
  useSky(sky);
  useLatestHints(game);
  // The dawn's news is shown until the day has a claim or an announcement of its own.
  const today = since.length || claimsToday(game).length ? latest(since) : dawn;
  const news = sky === "day" ? today : night.length ? latest(night) : twilight;
  return (
    <main class="forum-table">
      <PublicPage game={game} />
      <div class="table-status">
        <PhaseHeader game={game} />
        {isVoting(game) ? (
          <AutoScroll change={voteHistory(game).length}>
            <Tally game={game} />
          </AutoScroll>
        ) : (
          <p class="caption">
            <FactText fact={cue} table="cues" />
          </p>
        )}
        {news.length > 0 && (
          <AutoScroll change={dawn.length + since.length + twilight.length + night.length}>
            <Narration title={t("ui.talk.news")} told={news} />
          </AutoScroll>
        )}
        {sky === "day" && <Claims game={game} />}
      </div>
    </main>
  );
}
