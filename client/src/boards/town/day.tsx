import tick from "icon:lucide/check";
import { claimsToday } from "../../claims/said";
import { CardFace } from "../../parts/Card";
import { Button, Receipt } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { type Fact, t, Words } from "../../text/words";
import { living } from "../nights/table";
import { SQUARE } from "./map/TownMap";
import { announced, marks } from "./marks";
import { withPlays } from "./plays";
import type { Scene, Turn } from "./scene";

/** Lights the houses that the news names, and lays the cards of the dead in the square. */
export function proclaim(news: Fact[]): Pick<Scene, "news" | "atHome" | "plot" | "centre"> {
  const shown = news.flatMap(([kind, , role]) => (kind === "died" && role ? [role] : []));
  const cards = (
    <div class="fallen" aria-hidden="true">
      {shown.map((role, index) => (
        <CardFace key={index} of={role} />
      ))}
    </div>
  );
  return {
    news,
    atHome: true,
    plot: (seat) => ({ mood: news.some(([, about]) => about === seat) && "lit" }),
    centre: shown.length ? cards : undefined,
  };
}

export function announcements({ game }: Turn): Scene {
  return {
    title: t("ui.town.dawn.title", { day: game.phase.day }),
    caption: t("ui.town.dawn.caption"),
    ...proclaim(announced(game, ["night", "resolution", "announcements"])),
    main: <Receipt>{t("ui.town.dawn.waiting")}</Receipt>,
  };
}

export function discussion(turn: Turn): Scene {
  const { game, prompt, answer, act } = turn;
  const { stands, ready } = marks(game);
  const canWalk = prompt?.choices.some(({ action }) => action === "walk");
  const here = stands[game.seat ?? ""] ?? SQUARE;
  const standingAt = (place: string) => living(game).filter((seat) => stands[seat] === place);
  const company = standingAt(here).filter((seat) => seat !== game.seat);
  const latest = claimsToday(game).at(-1);

  const scene: Scene = {
    title: t("ui.town.discussion.title", { day: game.phase.day }),
    caption: here !== SQUARE && <Words of="ui.town.discussion.indoors" values={[here, ...company]} />,
    plot: (seat) => ({
      onTap: canWalk ? () => act("walk", [seat === here ? SQUARE : seat]) : undefined,
      mood: seat === here ? "picked" : seat === latest?.speaker && "lit",
      badge: ready[seat] && <Icon of={tick} />,
      says: [
        ready[seat] && t("ui.town.state.ready"),
        standingAt(seat).length > 0 && t("ui.town.state.visited", standingAt(seat)),
      ]
        .filter(Boolean)
        .join(t("list.comma")),
    }),
    square:
      here === SQUARE
        ? undefined
        : { label: t("ui.town.discussion.back"), picked: false, onTap: () => act("walk", [SQUARE]) },
    main: answer ? (
      <Receipt done>
        {t("ui.town.discussion.waiting", {
          ready: living(game).filter((seat) => ready[seat]).length,
          living: living(game).length,
        })}
      </Receipt>
    ) : (
      <Button look="main" onClick={() => act("ready")}>
        {t("ui.town.discussion.ready")}
      </Button>
    ),
  };
  return withPlays(scene, turn, true);
}
