/** The private side of a night: the task, the orders that stand, and the choice of what a pick is for. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { isFact } from "../../net/facts";
import { marks } from "../../net/marks";
import { Button } from "../../parts/controls";
import { useHideOnBlur } from "../../parts/secrets";
import { Timer } from "../../parts/Timer";
import { useNewScreen } from "../../parts/taps";
import { PASS } from "../../room/prompts";
import type { Move } from "../../room/secretMove";
import { useBack } from "../../router";
import { FactItems, FactText, nameIn, t, Words } from "../../text/words";
import type { Choice, Prompt, View } from "../../wire";
import { AllyOrders, Orders } from "../nights/live/Orders";
import type { PhaseContext } from "../nights/live/phase";
import { secretsOf } from "../nights/secrets";
import { faceChoices, type Order, ordersFor, takesTwo } from "./orders";

const verbOf = (choice: Choice) => choice.verb || nameIn("actions", choice.action);
const movesIn = (prompt: Prompt) => faceChoices(prompt).filter(({ cover }) => !cover);

/** What the player has been told tonight, before giving their order. */
const toldTonight = (game: View) =>
  secretsOf(game)
    .filter(({ day, fact }) => day === game.phase.day && isFact(fact, "victim"))
    .map(({ fact }) => fact);

/** The night's part of the held panel. */
export function Task({ context: { game, problem }, prompt }: { context: PhaseContext; prompt: Prompt }) {
  const ordering = movesIn(prompt).length > 0 || Object.keys(marks(game, "order")).length > 0;
  return (
    <ul class="live-task">
      <FactItems facts={toldTonight(game)} />
      <li class="present">
        <FactText fact={prompt.task} table="tasks" />
      </li>
      {ordering && <Orders game={game} />}
      {problem && (
        <li class="alarm">
          <FactText fact={problem} table="refusals" />
        </li>
      )}
    </ul>
  );
}

function OrderWords({ choice, targets }: Order) {
  const form = targets.length < 2 ? "one" : choice.action === "link" ? "two" : "turned";
  return <Words of={`ui.circle.order.for-${form}`} values={[verbOf(choice), ...targets]} />;
}

function Misfit({ choice, targets }: Order) {
  const refused = targets.find((seat) => ![...choice.options, ...choice.then].includes(seat));
  const why = takesTwo(choice) && !refused && new Set(targets).size < 2 ? "needs-two" : "misfit";
  return <Words of={`ui.circle.order.${why}`} values={[verbOf(choice), refused ?? targets[0] ?? ""]} />;
}

interface Props {
  context: PhaseContext;
  prompt: Prompt;
  onClose(): void;
}

/** Every player gets it after picking. It names no role, and has the held panel's size and colour. */
export function OrderPanel({ context: { game, selection, sendSecretly }, prompt, onClose }: Props) {
  useHideOnBlur(onClose);
  useBack(onClose);
  useNewScreen();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const { possible, misfits, cover } = ordersFor(prompt, selection.picks);
  const idle = !movesIn(prompt).length;
  const give = (order?: Order) => () => {
    const move: Move = order ? [order.choice.action, order.targets] : [PASS, []];
    onClose();
    sendSecretly(move);
  };
  return (
    <section class="secret order-panel" aria-label={t("ui.circle.order.title")}>
      <header>
        <h2 tabIndex={-1} ref={heading}>
          {t("ui.circle.order.title")}
        </h2>
        <Timer clock={game.clock} />
      </header>
      <ul>
        {idle && (
          <li>
            <FactText fact={prompt.task} table="tasks" />
          </li>
        )}
        <FactItems facts={toldTonight(game)} />
        <AllyOrders game={game} />
        {misfits.map((order) => (
          <li key={order.choice.action}>
            <Misfit {...order} />
          </li>
        ))}
      </ul>
      <div class="orders">
        {possible.map((order) => (
          <Button key={order.choice.action} onClick={give(order)}>
            <OrderWords {...order} />
          </Button>
        ))}
        <Button onClick={give(cover)}>{t(idle ? "ui.circle.order.sleep" : "ui.circle.order.nothing")}</Button>
      </div>
    </section>
  );
}
