/** The night's part of the held panel: the task, the order that the taps would give, and those given. */

import { PASS } from "../../room/prompts";
import { FactText, nameIn, t, Words } from "../../text/words";
import type { Prompt } from "../../wire";
import { Orders, orderText } from "../nights/live/Orders";
import type { PhaseContext } from "../nights/live/phase";
import { isDead, living } from "../nights/seats";
import { gestures, readTaps } from "./gestures";

/** Reports what the open screen must not: a pick that is not allowed, a refusal, or a replaced order. */
function TapStatus({ context, prompt }: { context: PhaseContext; prompt: Prompt }) {
  const { game, selection, answer, problem } = context;
  const pending = selection.picks.length > 0;
  const taps = pending ? selection.picks : selection.sent?.picks;
  if (!taps) return null;
  const { move, misfit } = readTaps(prompt, taps, game.seat ?? "");
  const order = orderText(move.flat());
  if (misfit) {
    const why = isDead(game, misfit) ? "dead" : misfit === game.seat ? "own" : "other";
    return <li class="alarm">{t(`ui.town.secret.misfit.${why}`, { place: misfit })}</li>;
  }
  const idle = move[0] === PASS;
  if (pending)
    return <li class="present">{t(`ui.town.secret.${idle ? "will-pass" : "will"}`, { order })}</li>;
  if (problem) {
    return (
      <li class="alarm">
        <FactText fact={problem} table="refusals" />
      </li>
    );
  }
  return answer || idle ? null : <li class="alarm">{t("ui.town.secret.replaced", { order })}</li>;
}

export function Task({ context, prompt }: { context: PhaseContext; prompt: Prompt }) {
  const { game } = context;
  const moves = [...gestures(prompt)].filter(([, { cover }]) => !cover);
  return (
    <>
      <div class="live-task">
        <p>
          <FactText fact={prompt.task} table="tasks" />
        </p>
        <ul>
          {moves.map(([gesture, { action, options }]) => (
            <li key={action}>
              <strong>{nameIn("actions", action)}</strong> {t(`ui.town.knock.${gesture}`)}{" "}
              {options.some((seat) => !living(game).includes(seat)) && (
                <Words of="ui.town.knock.only" values={options} />
              )}
            </li>
          ))}
        </ul>
      </div>
      {moves.length > 0 && (
        <ul class="live-task">
          <TapStatus context={context} prompt={prompt} />
          <Orders game={game} />
        </ul>
      )}
    </>
  );
}
