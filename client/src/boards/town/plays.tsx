/** Plays are announced without their maker. Everybody has the same button and steps, with a play or not. */

import mask from "icon:lucide/venetian-mask";
import { mark } from "../../net/marks";
import { Button } from "../../parts/controls";
import { kindOf } from "../../room/prompts";
import { FactText, t } from "../../text/words";
import type { Choice, Prompt } from "../../wire";
import type { PhaseContext } from "../nights/live/phase";
import { viewerKindOf } from "../nights/live/state";
import { isDead } from "../nights/seats";
import type { PhaseDisplay } from "./phase";

/** The play that this phase's steps can make: one with a target if they are `aimed`, or else one with none. */
function playIn({ choices }: Prompt, aimed: boolean): Choice | undefined {
  // In a prompt that the first release stored, no choice has its kind, and a play is any extra action but walking.
  const unlabelled = choices.some((choice) => kindOf(choice) !== choice.kind);
  const isPlay = (choice: Choice) =>
    unlabelled
      ? choice.aside && kindOf(choice) !== "claim" && choice.action !== "walk"
      : choice.kind === "play";
  return choices.find((choice) => isPlay(choice) && choice.max === Number(aimed));
}

/** Tells the player, in the held panel, whether they have a play and what came of their last try. */
function PlayStatus({ context: { selection, problem }, open }: { context: PhaseContext; open?: string }) {
  const [made] = selection.sent?.move ?? [];
  const state = open ? "open" : made ? "made" : selection.sent ? "bluffed" : selection.choosingPlay && "none";
  return (
    <ul class="live-task">
      {selection.sent && problem && (
        <li class="alarm">
          <FactText fact={problem} table="refusals" />
        </li>
      )}
      {state && <li>{t(`ui.town.secret.plays.${state}`, { action: open ?? made ?? "" })}</li>}
    </ul>
  );
}

export function withPlays(plain: PhaseDisplay, context: PhaseContext, aimed: boolean): PhaseDisplay {
  const { game, prompt, selection, setSelection, sendSecretly, dismiss } = context;
  if (!prompt || viewerKindOf(game) !== "living" || mark(game, "playless").includes(game.phase.name))
    return plain;
  const play = playIn(prompt, aimed)?.action;
  const actions = [...(plain.actions ?? []), ...(play ? [play] : [])];
  const display = { ...plain, actions, secret: <PlayStatus context={context} open={play} /> };
  if (!selection.choosingPlay) {
    const tools = (
      <>
        <Button icon={mask} onClick={() => setSelection({ choosingPlay: true })}>
          {t("ui.town.play.button")}
        </Button>
        {display.tools}
      </>
    );
    return { ...display, tools, caption: selection.sent ? t("ui.town.play.done") : display.caption };
  }

  const make = () => {
    // Older news would cover the confirmation, and could be mistaken for this play's.
    dismiss();
    return sendSecretly(play ? [play, selection.picks] : null);
  };
  const aim = (seat: string) =>
    aimed && seat !== game.seat && !isDead(game, seat)
      ? () => setSelection({ ...selection, picks: [seat] })
      : undefined;
  return {
    ...display,
    caption: t(aimed ? "ui.town.play.aim" : "ui.town.play.unaimed"),
    square: undefined,
    plot: (seat) => ({
      ...display.plot?.(seat),
      highlight: selection.picks.includes(seat) && "picked",
      onTap: aim(seat),
    }),
    tools: <Button onClick={() => setSelection({})}>{t("ui.town.play.cancel")}</Button>,
    main: (
      <Button key="play" look="main" disabled={aimed && !selection.picks.length} onClick={make}>
        {t("ui.town.play.make")}
      </Button>
    ),
  };
}
