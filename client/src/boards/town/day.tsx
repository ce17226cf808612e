import tick from "icon:lucide/check";
import { readFacts } from "../../net/facts";
import { marks } from "../../net/marks";
import { Button, StatusLine } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { claimsToday } from "../../room/claims/journal";
import { commaList, type Fact, t, Words } from "../../text/words";
import { DeadCards } from "../nights/live/DeadCards";
import type { PhaseContext } from "../nights/live/phase";
import { isReady, present, readyCount } from "../nights/live/state";
import { announced } from "../nights/publicNews";
import { SQUARE } from "./gestures";
import type { PhaseDisplay } from "./phase";
import { withPlays } from "./plays";

const FATES = ["died", "removed", "survived", "bleeding", "ignited"] as const;
const VERDICTS = ["executed", "vote-short", "no-majority", "saved-by-pardon"] as const;

/** Highlights the houses that the news names, and lays the cards of the dead in the square. */
export function showNews(news: Fact[]): Pick<PhaseDisplay, "news" | "atHome" | "plot" | "centre"> {
  const shown = readFacts(news, "died").flatMap(({ role }) => role || []);
  const named = readFacts(news, ...FATES, ...VERDICTS).map(({ player }) => player);
  return {
    news,
    atHome: true,
    plot: (seat) => ({ highlight: named.includes(seat) && "lit" }),
    centre: shown.length ? <DeadCards roles={shown} /> : undefined,
  };
}

export function announcements({ game }: PhaseContext): PhaseDisplay {
  return {
    title: t("ui.live.dawn.title", { day: game.phase.day }),
    caption: t("ui.town.dawn.caption"),
    dawn: true,
    ...showNews(announced(game, ["night", "resolution", "announcements"])),
    main: <StatusLine>{t("ui.town.dawn.waiting")}</StatusLine>,
  };
}

export function discussion(context: PhaseContext): PhaseDisplay {
  const { game, prompt, answer, act, setSelection } = context;
  const stands = marks(game, "stands");
  const canWalk = prompt?.choices.some(({ action }) => action === "walk");
  const here = stands[game.seat ?? ""] ?? SQUARE;
  const standingAt = (place: string) => present(game).filter((seat) => stands[seat] === place);
  const others = standingAt(here).filter((seat) => seat !== game.seat);
  const walk = (place: string) => {
    setSelection({});
    return act("walk", [place]);
  };
  const latest = claimsToday(game).at(-1);

  const display: PhaseDisplay = {
    actions: ["walk", "ready"],
    title: t("ui.town.discussion.title", { day: game.phase.day }),
    caption: here !== SQUARE && <Words of="ui.town.discussion.indoors" values={[here, ...others]} />,
    plot: (seat) => ({
      onTap: canWalk ? () => walk(seat === here ? SQUARE : seat) : undefined,
      highlight: seat === here ? "picked" : seat === latest?.speaker && "lit",
      badge: isReady(game, seat) && <Icon of={tick} />,
      says: commaList([
        isReady(game, seat) && t("ui.town.state.ready"),
        standingAt(seat).length > 0 && t("ui.town.state.visited", standingAt(seat)),
      ]),
    }),
    square:
      here === SQUARE
        ? undefined
        : { label: t("ui.town.discussion.back"), picked: false, onTap: () => walk(SQUARE) },
    main: answer ? (
      <StatusLine done>{t("ui.town.discussion.waiting", readyCount(game))}</StatusLine>
    ) : (
      <Button look="main" onClick={() => act("ready")}>
        {t("ui.town.discussion.ready")}
      </Button>
    ),
  };
  return withPlays(display, context, true);
}
