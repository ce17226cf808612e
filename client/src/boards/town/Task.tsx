/** The night's part of the held panel: the task, the order that the taps would give, and those given. */

import { marks } from "../../net/marks";
import { PASS } from "../../room/prompts";
import { FactText, nameIn, t, Words } from "../../text/words";
import type { Prompt, View } from "../../wire";
import { isDead, living } from "../nights/seats";
import { gestures, readTaps } from "./gestures";
import type { PhaseContext } from "./phase";

const orderText = ([action = "", ...targets]: readonly string[]) =>
  t(`ui.town.secret.order.${targets.length > 1 ? "turned" : targets.length ? "aimed" : "plain"}`, [
    action,
    ...targets,
  ]);

/** The player's standing order, and those of any allies that they are sent. */
export function Orders({ game }: { game: View }) {
  const { [game.seat ?? ""]: own, ...allies } = marks(game, "order");
  return (
    <>
      <li>{own ? t("ui.town.secret.stands", { order: orderText(own) }) : t("ui.town.secret.no-order")}</li>
      {Object.entries(allies).map(([seat, order = []]) => (
        <li key={seat}>
          <Words of="ui.town.secret.ally-order" values={[seat, ...order]} />
        </li>
      ))}
    </>
  );
}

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
      <div class="town-task">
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
        <ul class="town-task">
          <TapStatus context={context} prompt={prompt} />
          <Orders game={game} />
        </ul>
      )}
    </>
  );
}
