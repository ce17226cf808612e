import type { ComponentChildren } from "preact";
import { cardText, rolePower, roleWins } from "../../net/cards";
import { isFact } from "../../net/facts";
import { mark, marks } from "../../net/marks";
import { roleCard } from "../../net/rulebook";
import { CardFace, Tip } from "../../parts/Card";
import { FactText, roleName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { isDead } from "../nights/seats";
import { secretsOf, usesLeft } from "../nights/secrets";

interface Props {
  game: View;
  /** For a player who has not been told their role. */
  unknown?: { picture: ComponentChildren; title: string; text: ComponentChildren };
  /** In place of the role's own way to win. */
  goal?: string;
}

export function RoleSummary({ game, unknown, goal }: Props) {
  const role = mark(game, "role", game.seat);
  const uses = marks(game, "uses")[game.seat ?? ""];
  const allies = mark(game, "allies", game.seat).filter((ally) => ally !== game.seat);
  const lasting = secretsOf(game).filter(({ fact }) => isFact(fact, "lovers"));
  const converted = role && mark(game, "team", game.seat) !== roleCard(role)?.team;
  const tip = role && !converted && cardText(role).tip;
  const shown = role
    ? { picture: <CardFace of={role} secret />, title: roleName(role), text: rolePower(role) }
    : unknown;
  return (
    <section class="role-summary">
      {shown?.picture}
      <div>
        <h2>{shown?.title}</h2>
        <p>{shown?.text}</p>
        {uses !== undefined && (
          <p>
            {mark(game, "uses-each", game.seat).length ? usesLeft(game) : t("ui.role.uses", { count: uses })}
          </p>
        )}
        {lasting.map(({ fact }) => (
          <p key={fact.join()}>
            <FactText fact={fact} />
          </p>
        ))}
        {allies.length > 0 && (
          <p>
            <Words of="ui.role.allies" values={allies} />
          </p>
        )}
        <p class="fine">
          {isDead(game, game.seat) && `${t("ui.role.dead")} `}
          {goal ??
            (role &&
              (converted ? t("ui.role.converted", { team: mark(game, "team", game.seat) }) : roleWins(role)))}
        </p>
        {tip && (
          <p class="fine">
            <Tip>{tip}</Tip>
          </p>
        )}
      </div>
    </section>
  );
}
