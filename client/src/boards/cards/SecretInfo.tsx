import type { ComponentChildren } from "preact";
import { readFact } from "../../net/facts";
import { mark } from "../../net/marks";
import { RoleToken } from "../../parts/Card";
import { FactText, t, Words } from "../../text/words";
import type { View } from "../../wire";

interface Props {
  game: View;
  withTask?: boolean;
  /** Drawn under the task. */
  children?: ComponentChildren;
}

/** All that a player knows and the others don't: their dealt card, what they have learned, and any task. */
export function SecretInfo({ game, withTask, children }: Props) {
  const dealt = mark(game, "dealt", game.seat);
  const missed = mark(game, "missed", game.seat);
  const task = withTask && game.prompts[game.seat ?? ""]?.task;
  const learned = game.journal.filter(({ seat }) => seat !== null);
  return (
    <div class="secret">
      <RoleToken of={dealt} />
      <h2>
        <Words of="ui.cards.dealt" values={{ role: dealt }} />
      </h2>
      <ul class="secret-facts">
        {learned.map(({ fact }) => {
          const seen = readFact(fact, "one-night/card");
          return (
            <li key={fact.join()}>
              {seen?.place === game.seat ? (
                <Words of="ui.cards.own-card" values={{ role: seen.card }} />
              ) : (
                <FactText fact={fact} />
              )}
            </li>
          );
        })}
        {missed && <li>{t("ui.cards.missed")}</li>}
        {!task && !missed && !learned.length && <li>{t("ui.cards.learned-nothing")}</li>}
      </ul>
      {task ? (
        <p class="task">
          <FactText fact={task} table="tasks" />
        </p>
      ) : (
        <p class="fine">{t("ui.cards.may-have-moved")}</p>
      )}
      {children}
    </div>
  );
}
