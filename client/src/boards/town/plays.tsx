/** Public plays. Everybody has the same button and the same steps; without a play, nothing is sent. */
import mask from "icon:lucide/venetian-mask";
import { isClaim } from "../../claims/said";
import { Button } from "../../parts/controls";
import { t } from "../../text/words";
import type { Prompt } from "../../wire";
import { isDead } from "../nights/table";
import { partOf } from "./marks";
import type { Scene, Turn } from "./scene";

export const playIn = (prompt?: Prompt) =>
  prompt?.choices.find(({ aside, action }) => aside && action !== "walk" && !isClaim(action));

export function withPlays(scene: Scene, turn: Turn, aimed: boolean): Scene {
  const { game, prompt, act, hand, setHand } = turn;
  if (!prompt || partOf(game) !== "living") return scene;
  if (!hand.plotting) {
    const tools = (
      <>
        <Button icon={mask} onClick={() => setHand({ plotting: true })}>
          {t("ui.town.play.button")}
        </Button>
        {scene.tools}
      </>
    );
    return { ...scene, tools, caption: hand.confirmed ? t("ui.town.play.done") : scene.caption };
  }

  const make = () => {
    const play = playIn(prompt);
    if (play) act(play.action, hand.picks);
    setHand({ confirmed: true });
  };
  const aim = (seat: string) =>
    aimed && seat !== game.seat && !isDead(game, seat)
      ? () => setHand({ ...hand, picks: [seat] })
      : undefined;
  return {
    ...scene,
    caption: t(aimed ? "ui.town.play.aim" : "ui.town.play.unaimed"),
    square: undefined,
    plot: (seat) => ({
      ...scene.plot?.(seat),
      mood: hand.picks.includes(seat) && "picked",
      onTap: aim(seat),
    }),
    tools: <Button onClick={() => setHand({})}>{t("ui.town.play.cancel")}</Button>,
    main: (
      <Button look="main" disabled={aimed && !hand.picks.length} onClick={make}>
        {t("ui.town.play.make")}
      </Button>
    ),
  };
}
