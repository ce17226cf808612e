/** What a player knows and the others don't. */
import { Token } from "../../parts/Card";
import { SecretPanel } from "../../parts/secrets";
import { nameIn, roleName, Say, t, Words } from "../../text/words";
import type { Prompt, View } from "../../wire";
import { living } from "../nights/table";
import { ways } from "./knocks";
import { marks } from "./marks";
import { playIn } from "./plays";

/** A held panel can't be scrolled, so older results are left to the diary. */
const LATEST = 3;
const AT_THE_DEAL = ["pack", "masons", "mark"];

export const secretsOf = (game: View) =>
  game.journal.filter(({ seat }) => seat === game.seat && seat !== null);

/** The pack, the Masons or the mark. */
export function Company({ game }: { game: View }) {
  return secretsOf(game)
    .filter(({ fact: [kind = ""] }) => AT_THE_DEAL.includes(kind))
    .map(({ fact }) => (
      <li key={fact.join()}>
        <Say fact={fact} />
      </li>
    ));
}

/** One's own order as it stands, and for a wolf the pack's. */
export function Orders({ game }: { game: View }) {
  const orders = Object.entries(marks(game).orders);
  return orders.map(([seat, order = []]) => (
    <li key={seat}>
      {seat === game.seat ? (
        <Say fact={["order", ...order]} />
      ) : (
        <Words of="ui.town.secret.ally-order" values={[seat, ...order]} />
      )}
    </li>
  ));
}

function Task({ game, prompt }: { game: View; prompt: Prompt }) {
  const moves = ways(prompt).filter(([, { cover }]) => !cover);
  return (
    <div class="town-task">
      <p>
        <Say fact={prompt.task} table="tasks" />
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
      {moves.length > 0 && (
        <ul class="fine">
          {!game.answers[game.seat ?? ""] && <li>{t("ui.town.secret.no-order")}</li>}
          <Orders game={game} />
        </ul>
      )}
    </div>
  );
}

export function Dossier({ game }: { game: View }) {
  const { roles, uses } = marks(game);
  const role = roles[game.seat ?? ""] ?? "";
  const prompt = game.prompts[game.seat ?? ""];
  const tasked = game.phase.name === "night" && prompt;
  const play = playIn(prompt);
  const results = secretsOf(game).filter(
    ({ fact: [kind = ""] }) => ![...AT_THE_DEAL, "role", "order"].includes(kind),
  );
  return (
    <SecretPanel>
      <div class="town-role">
        <Token of={role} />
        <h2>{roleName(role)}</h2>
      </div>
      <p class="fine">
        {t(`roles.${role}.power`)} {!tasked && t(`roles.${role}.wins`)}{" "}
        {uses !== undefined && t("ui.town.secret.uses", { count: uses })}
      </p>
      <ul>
        <Company game={game} />
        {results.slice(-LATEST).map(({ fact, day }) => (
          <li key={`${day} ${fact}`}>
            <small>{t("ui.town.night.title", { day })}</small> <Say fact={fact} />
          </li>
        ))}
        {game.phase.name === "announcements" && results.at(-1)?.day !== game.phase.day && (
          <li>{t("ui.town.secret.no-result")}</li>
        )}
      </ul>
      {tasked && <Task game={game} prompt={tasked} />}
      {play && <p class="town-task">{t("ui.town.secret.play", { action: play.action })}</p>}
    </SecretPanel>
  );
}
