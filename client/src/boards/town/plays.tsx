/** Public plays. Everybody has the same button, the same steps and the same receipt, with a play or without. */
import mask from "icon:lucide/venetian-mask";
import { Button } from "../../parts/controls";
import { isClaim } from "../../room/claims/journal";
import { FactText, t } from "../../text/words";
import type { Prompt } from "../../wire";
import { isDead } from "../nights/seats";
import { marks, partOf } from "./marks";
import type { Scene, Turn } from "./phase";

const playIn = (prompt?: Prompt) =>
  prompt?.choices.find(({ aside, action }) => aside && action !== "walk" && !isClaim(action));

/** For the held panel: whether there is a play to make, and what came of the last try. */
function Truth({ turn: { prompt, hand, problem } }: { turn: Turn }) {
  const open = playIn(prompt)?.action;
  const [made] = hand.sent?.move ?? [];
  const state = open ? "open" : made ? "made" : hand.sent ? "bluffed" : hand.plotting && "none";
  return (
    <ul class="town-task">
      {hand.sent && problem && (
        <li class="alarm">
          <FactText fact={problem} table="refusals" />
        </li>
      )}
      {state && <li>{t(`ui.town.secret.plays.${state}`, { action: open ?? made ?? "" })}</li>}
    </ul>
  );
}

export function withPlays(plain: Scene, turn: Turn, aimed: boolean): Scene {
  const { game, prompt, hand, setHand, sendSecretly, dismiss } = turn;
  if (!prompt || partOf(game) !== "living" || marks(game).playless.includes(game.phase.name)) return plain;
  const scene = { ...plain, secret: <Truth turn={turn} /> };
  if (!hand.plotting) {
    const tools = (
      <>
        <Button icon={mask} onClick={() => setHand({ plotting: true })}>
          {t("ui.town.play.button")}
        </Button>
        {scene.tools}
      </>
    );
    return { ...scene, tools, caption: hand.sent ? t("ui.town.play.done") : scene.caption };
  }

  const make = () => {
    const play = playIn(prompt);
    // Older news would stand where the receipt goes, and could be taken for this play's.
    dismiss();
    return sendSecretly(play ? [play.action, hand.picks] : null);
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
      <Button key="play" look="main" disabled={aimed && !hand.picks.length} onClick={make}>
        {t("ui.town.play.make")}
      </Button>
    ),
  };
}
