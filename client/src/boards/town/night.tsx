/** Outside the held panel nothing depends on a player's role or task, so a neighbour learns nothing. */

import { Button, StatusLine } from "../../parts/controls";
import { PASS } from "../../room/prompts";
import type { Move } from "../../room/secretMove";
import { t, Words } from "../../text/words";
import { closedNight } from "../nights/live/closedNight";
import type { PhaseContext } from "../nights/live/phase";
import { buttonName, viewerKindOf } from "../nights/live/state";
import { living, standingOrder } from "../nights/seats";
import { gestures, readTaps, SQUARE, withTap } from "./gestures";
import type { PhaseDisplay } from "./phase";
import { Task } from "./Task";

function asleep({ game }: PhaseContext): PhaseDisplay {
  const seen = viewerKindOf(game) === "moderator" ? living(game) : [];
  return {
    title: t("ui.live.night.title", { day: game.phase.day }),
    atHome: true,
    arrows: seen.flatMap((seat): [string, string][] => {
      const [, target] = standingOrder(game, seat);
      return target ? [[seat, target]] : [];
    }),
  };
}

export function resolution(context: PhaseContext): PhaseDisplay {
  return { ...asleep(context), ...closedNight(context.game) };
}

export function night(context: PhaseContext): PhaseDisplay {
  const { game, prompt, selection, setSelection, sendSecretly } = context;
  if (viewerKindOf(game) !== "living" || !prompt) return asleep(context);
  const { picks } = selection;
  const last = picks.at(-1);
  const tap = (place: string) => setSelection({ ...selection, picks: withTap(picks, place) });
  const { move, misfit } = readTaps(prompt, picks, game.seat ?? "");
  // A night with no timer would wait for ever for a player whose taps gave no order.
  const instead: Move | null = game.options.timers === false && !context.answer ? [PASS, []] : null;
  const done = !last && selection.sent;
  return {
    ...asleep(context),
    actions: [PASS, ...[...gestures(prompt).values()].map(({ action }) => action)],
    caption: t(`ui.town.night.${done ? "changeable" : last ? "check" : "how"}`),
    plot: (seat) => ({
      onTap: () => tap(seat),
      highlight: seat === last ? "picked" : seat === picks[0] && "earlier",
      says: seat !== last && seat === picks[0] && t("ui.town.night.knocked-before"),
    }),
    square: { label: t("ui.town.night.nobody"), picked: last === SQUARE, onTap: () => tap(SQUARE) },
    main: done ? (
      <StatusLine done>{t("ui.town.night.confirmed")}</StatusLine>
    ) : (
      <Button look="main" disabled={!last} onClick={() => sendSecretly(misfit ? instead : move)}>
        {last && last !== SQUARE ? (
          <Words of="ui.town.night.confirm" values={buttonName(game, last)} />
        ) : (
          t(last ? "ui.town.night.confirm-nobody" : "ui.town.night.choose")
        )}
      </Button>
    ),
    secret: <Task context={context} prompt={prompt} />,
  };
}
