/** The night's part of the held panel: the task, what the present knocks come to, and the orders that stand. */
import { FactText, nameIn, t, Words } from "../../text/words";
import type { Prompt, View } from "../../wire";
import { isDead, living } from "../nights/seats";
import { readKnocks, ways } from "./gestures";
import { marks } from "./marks";
import type { Turn } from "./phase";

const worded = ([action = "", ...targets]: readonly string[]) =>
  t(`ui.town.secret.order.${targets.length > 1 ? "turned" : targets.length ? "aimed" : "plain"}`, [
    action,
    ...targets,
  ]);

/** One's own order as it stands, and for a wolf the pack's. */
export function Orders({ game }: { game: View }) {
  const { [game.seat ?? ""]: own, ...allies } = marks(game).orders;
  return (
    <>
      <li>{own ? t("ui.town.secret.stands", { order: worded(own) }) : t("ui.town.secret.no-order")}</li>
      {Object.entries(allies).map(([seat, order = []]) => (
        <li key={seat}>
          <Words of="ui.town.secret.ally-order" values={[seat, ...order]} />
        </li>
      ))}
    </>
  );
}

/** Whatever the open screen keeps quiet about: a slip, a refusal, or an order that has been replaced. */
function Knocks({ turn: { game, hand, answer, problem }, prompt }: { turn: Turn; prompt: Prompt }) {
  const pending = hand.picks.length > 0;
  const knocks = pending ? hand.picks : hand.sent?.picks;
  if (!knocks) return null;
  const { move, misfit } = readKnocks(prompt, knocks, game.seat ?? "");
  const order = worded(move.flat());
  if (misfit) {
    const why = isDead(game, misfit) ? "dead" : misfit === game.seat ? "own" : "other";
    return <li class="alarm">{t(`ui.town.secret.misfit.${why}`, { place: misfit })}</li>;
  }
  const idle = move[0] === "pass";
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

export function Task({ turn, prompt }: { turn: Turn; prompt: Prompt }) {
  const { game } = turn;
  const moves = ways(prompt).filter(([, { cover }]) => !cover);
  return (
    <>
      <div class="town-task">
        <p>
          <FactText fact={prompt.task} table="tasks" />
        </p>
        <ul>
          {moves.map(([way, { action, options }]) => (
            <li key={action}>
              <strong>{nameIn("actions", action)}</strong> {t(`ui.town.knock.${way}`)}{" "}
              {options.some((seat) => !living(game).includes(seat)) && (
                <Words of="ui.town.knock.only" values={options} />
              )}
            </li>
          ))}
        </ul>
      </div>
      {moves.length > 0 && (
        <ul class="town-task">
          <Knocks turn={turn} prompt={prompt} />
          <Orders game={game} />
        </ul>
      )}
    </>
  );
}
