/** What a player knows and the others don't. */

import type { ComponentChildren } from "preact";
import { rolePower, roleWins } from "../../../net/cards";
import { type FactKind, isFact } from "../../../net/facts";
import { mark } from "../../../net/marks";
import { roleCard } from "../../../net/rulebook";
import { RoleToken } from "../../../parts/Card";
import { FactItems, FactText, RoleName, t } from "../../../text/words";
import type { View } from "../../../wire";
import { secretsOf, usesLeft } from "../secrets";

/** A held panel can't be scrolled, so older results are left to the game log. */
const LATEST = 3;
const LASTING: FactKind[] = ["pack", "masons", "mark", "meets", "lovers", "team"];

/** What stays true once the player has been told it, such as who their allies are. */
export function Allies({ game }: { game: View }) {
  const told = secretsOf(game).map(({ fact }) => fact);
  const pack = told.filter((fact) => isFact(fact, "pack")).at(-1);
  const current = told.filter((fact) => (isFact(fact, "pack") ? fact === pack : isFact(fact, ...LASTING)));
  return <FactItems facts={current} />;
}

/** The held panel. Its children are whatever the current phase adds. */
export function SecretInfo({
  game,
  dawn,
  children,
}: {
  game: View;
  dawn?: boolean;
  children: ComponentChildren;
}) {
  const role = mark(game, "role", game.seat);
  const prompt = game.phase.sky === "night" ? game.prompts[game.seat ?? ""] : undefined;
  // A task already describes the power, so the card's text is left out to save room.
  const tasked = prompt?.choices.some(({ cover }) => !cover);
  const dealt = secretsOf(game).find(({ fact }) => isFact(fact, "role"));
  const results = secretsOf(game).filter(
    (told) => told !== dealt && !isFact(told.fact, ...LASTING, "order", "victim"),
  );
  const learned = secretsOf(game).some(
    (told) => told.day === game.phase.day && (results.includes(told) || isFact(told.fact, "lovers", "team")),
  );
  const ordered = secretsOf(game).some(({ fact, day }) => isFact(fact, "order") && day === game.phase.day);
  return (
    <div class="secret">
      <div class="live-role">
        <RoleToken of={role} />
        <h2>
          <RoleName of={role} />
        </h2>
      </div>
      <p class="fine">
        {!tasked && `${rolePower(role)} ${roleWins(role)} `}
        {usesLeft(game)}
      </p>
      <ul>
        <Allies game={game} />
        {results.slice(-LATEST).map(({ fact, day }) => (
          <li key={`${day} ${fact}`}>
            <small>{t("ui.live.night.title", { day })}</small> <FactText fact={fact} />
          </li>
        ))}
        {dawn && !learned && (
          <li>
            {t("ui.live.secret.no-result")}{" "}
            {!ordered && roleCard(role)?.wakes && t("ui.live.secret.had-no-order")}
          </li>
        )}
      </ul>
      {children}
    </div>
  );
}
