/** The phases in which the village listens or talks. */
import sun from "icon:game-icons/sun";
import sunset from "icon:game-icons/sunset";
import grave from "icon:game-icons/tombstone";
import tick from "icon:lucide/check";
import { isFact, readFacts } from "../../net/facts";
import { mark } from "../../net/marks";
import { Button, StatusLine } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { announcementsIn, claimsToday } from "../../room/claims/journal";
import { EndPhaseButton } from "../../room/EndPhase";
import { type Fact, formatFact, t } from "../../text/words";
import type { View } from "../../wire";
import { DeadCards } from "../nights/live/DeadCards";
import type { PhaseContext } from "../nights/live/phase";
import { isReady, present, readyCount } from "../nights/live/state";
import { announced, isModeratorText } from "../nights/publicNews";
import { Orb } from "./Orb";
import type { PhaseDisplay } from "./phase";
import { LatestTally, votesAgainst } from "./Tally";

/** More cards than this would be too small to read in the ring. */
const MOST_CARDS = 3;

/** Lights the faces that the news names, and turns up the cards of the dead in the ring. */
function showNews(news: Fact[], otherwise: Glyph): Pick<PhaseDisplay, "news" | "face" | "centre"> {
  const roles = readFacts(news, "died").flatMap(({ role }) => role || []);
  const named = readFacts(news, "died", "died-as", "silenced", "classic/spared", "mayor").map(
    ({ player }) => player,
  );
  const died = news.some((fact) => isFact(fact, "died", "died-as"));
  return {
    news,
    face: (seat) => ({ highlight: named.includes(seat) && "lit" }),
    centre:
      roles.length && roles.length <= MOST_CARDS ? (
        <DeadCards roles={roles} />
      ) : (
        <Orb rising of={died ? grave : otherwise} />
      ),
  };
}

export function dawn({ game }: PhaseContext): PhaseDisplay {
  return {
    title: t("ui.live.dawn.title", { day: game.phase.day }),
    caption: t(present(game).includes(game.seat ?? "") ? "ui.circle.dawn.how" : "ui.circle.dawn.news"),
    dawn: true,
    ...showNews(announced(game), sun),
    main: <StatusLine>{t("ui.circle.dawn.waiting")}</StatusLine>,
  };
}

/** What was announced as the last phase closed. */
function latestNews(game: View): Fact[] {
  const told = announcementsIn(game).filter(
    ({ fact }) => !isModeratorText(fact) && !isFact(fact, "had-votes"),
  );
  const last = told.at(-1);
  return told.filter(({ phase, at }) => phase === last?.phase && at === last.at).map(({ fact }) => fact);
}

export function verdict({ game }: PhaseContext): PhaseDisplay {
  const shown = showNews(latestNews(game), sunset);
  return {
    title: t("ui.circle.verdict.title"),
    ...shown,
    face: (seat) => ({ ...shown.face?.(seat), ...votesAgainst(game, seat) }),
    side: (
      <div class="where-roomy">
        <LatestTally game={game} />
      </div>
    ),
    main: <StatusLine>{t("ui.circle.verdict.waiting")}</StatusLine>,
  };
}

/** The ticks on the faces of those who are ready, and the button that adds one's own. */
function readiness({ game, prompt, answer, act }: PhaseContext, label: string) {
  const asked = !answer && prompt?.choices.some(({ action }) => action === "ready");
  return {
    actions: ["ready"],
    face: (seat: string) => ({
      badge: isReady(game, seat) && <Icon of={tick} />,
      says: isReady(game, seat) && t("ui.circle.state.ready"),
    }),
    main: asked ? (
      <Button look="main" onClick={() => act("ready")}>
        {label}
      </Button>
    ) : (
      <StatusLine done={Boolean(answer)}>{t("ui.circle.ready", readyCount(game))}</StatusLine>
    ),
  };
}

export function deal(context: PhaseContext): PhaseDisplay {
  return {
    title: t("ui.circle.deal.title"),
    caption: t("ui.circle.deal.waiting"),
    ...readiness(context, t("ui.circle.deal.ready")),
    // No clock runs, so the host has the way past somebody who has wandered off.
    side: <EndPhaseButton game={context.game} />,
  };
}

export function discussion(context: PhaseContext): PhaseDisplay {
  const { game } = context;
  const ready = readiness(context, t("ui.circle.talk.ready"));
  const elected = announced(game).find((fact) => isFact(fact, "mayor"));
  const speaker = claimsToday(game).at(-1)?.speaker;
  return {
    ...ready,
    title: t("ui.circle.talk.title", { day: game.phase.day }),
    caption: mark(game, "silenced", game.seat)
      ? t("ui.circle.talk.silenced")
      : elected && `${formatFact(elected)} ${t("ui.circle.talk.how")}`,
    face: (seat) => ({ ...ready.face(seat), highlight: seat === speaker && "lit" }),
    centre: <Orb of={sun} />,
  };
}
