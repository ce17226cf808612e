/** What a player knows and the others don't. */

import type { ComponentChildren } from "preact";
import { rolePower, roleWins } from "../../../net/cards";
import { type FactKind, isFact } from "../../../net/facts";
import { mark, marks } from "../../../net/marks";
import { RoleToken } from "../../../parts/Card";
import { FactItems, FactText, roleName, t } from "../../../text/words";
import type { View } from "../../../wire";

/** A held panel can't be scrolled, so older results are left to the game log. */
const LATEST = 3;
const AT_THE_DEAL: FactKind[] = ["pack", "masons", "mark"];

export const secretsOf = (game: View) =>
  game.journal.filter(({ seat }) => seat === game.seat && seat !== null);

/** What the player was told at the deal, such as who their allies are. */
export function Allies({ game }: { game: View }) {
  const told = secretsOf(game).map(({ fact }) => fact);
  return <FactItems facts={told.filter((fact) => isFact(fact, ...AT_THE_DEAL))} />;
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
  const uses = marks(game, "uses")[game.seat ?? ""];
  const prompt = game.phase.sky === "night" ? game.prompts[game.seat ?? ""] : undefined;
  // A task already describes the power, so the card's text is left out to save room.
  const tasked = prompt?.choices.some(({ cover }) => !cover);
  const results = secretsOf(game).filter(({ fact }) => !isFact(fact, ...AT_THE_DEAL, "role", "order"));
  const ordered = secretsOf(game).some(({ fact, day }) => isFact(fact, "order") && day === game.phase.day);
  return (
    <div class="secret">
      <div class="live-role">
        <RoleToken of={role} />
        <h2>{roleName(role)}</h2>
      </div>
      <p class="fine">
        {!tasked && `${rolePower(role)} ${roleWins(role)} `}
        {uses !== undefined && t("ui.live.secret.uses", { count: uses })}
      </p>
      <ul>
        <Allies game={game} />
        {results.slice(-LATEST).map(({ fact, day }) => (
          <li key={`${day} ${fact}`}>
            <small>{t("ui.live.night.title", { day })}</small> <FactText fact={fact} />
          </li>
        ))}
        {dawn && results.at(-1)?.day !== game.phase.day && (
          <li>
            {t("ui.live.secret.no-result")} {!ordered && t("ui.live.secret.had-no-order")}
          </li>
        )}
      </ul>
      {children}
    </div>
  );
}
