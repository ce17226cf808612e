import { Token } from "../../parts/Card";
import { SecretPanel } from "../../parts/secrets";
import { type Fact, Say, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { marks } from "./marks";

/** All that a player knows and the others don't: their dealt card, what they have learned, and any task. */
export function Dossier({ game, task }: { game: View; task?: Fact }) {
  const { dealt = "" } = marks(game);
  const learned = game.journal.filter(({ seat }) => seat !== null);
  return (
    <SecretPanel>
      <Token of={dealt} />
      <h2>
        <Words of="ui.cards.dealt" values={{ role: dealt }} />
      </h2>
      <ul>
        {learned.map(({ fact }) => (
          <li key={fact.join()}>
            <Say fact={fact} />
          </li>
        ))}
        {!task && !learned.length && <li>{t("ui.cards.learned-nothing")}</li>}
      </ul>
      {task ? (
        <p class="task">
          <Say fact={task} table="tasks" />
        </p>
      ) : (
        <p class="fine">{t("ui.cards.may-have-moved")}</p>
      )}
    </SecretPanel>
  );
}
