/** The moderator's desk, drawn from their prompt and from the marks that only they are sent. */
import { useState } from "preact/hooks";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { usePrompt } from "../../room/prompts";
import { SeatStatusBadge } from "../../room/seatStatus";
import { FactText, nameIn, placeName, roleName, t, Words } from "../../text/words";
import type { Choice, View } from "../../wire";
import { ChoiceSheet } from "./ChoiceSheet";
import { emphasisOf, idleLast } from "./Story";
import { isDead, listed, marked, numbered, standingOrder } from "./seats";
import { useTool } from "./tools";

/** The task, the night as it stands, and every tool on offer. */
export function ModeratorPanel({ game }: { game: View }) {
  const { prompt } = usePrompt(game);
  const apply = useTool(game);
  const [opened, open] = useState<string | null>(null);
  if (!prompt) return null;
  const choice = prompt.choices.find(({ action }) => action === opened);
  const use = ({ action, max, text }: Choice) => (max || text ? open(action) : apply(action));
  const buttons = (aside: boolean) =>
    prompt.choices
      .filter((tool) => tool.aside === aside)
      .map((tool) => (
        <Button key={tool.action} look={aside ? "plain" : "main"} onClick={() => use(tool)}>
          {nameIn("actions", tool.action)}
        </Button>
      ));
  return (
    <section class="desk stack">
      <p class="caption" role="status">
        <FactText fact={prompt.task} table="tasks" />
      </p>
      {game.phase.name === "resolution" && prompt.task[0] !== "moderate" && <Preview game={game} />}
      <div class="desk-tools">{buttons(true)}</div>
      {buttons(false)}
      {choice && <ChoiceSheet key={opened} game={game} choice={choice} onClose={() => open(null)} />}
    </section>
  );
}

function Preview({ game }: { game: View }) {
  const dying = listed(game, "dying");
  const amendments = game.story.filter(
    ({ chapter, fact }) => chapter[1] === String(game.phase.day) && emphasisOf(fact) === "amended",
  );
  const facts = [...amendments.map(({ fact }) => fact), ...numbered(game, "preview").sort(idleLast)];
  return (
    <div class="preview panel stack">
      <h2 class={classes(dying.length > 0 && "alarm")}>
        <Words of="ui.desk.dying" values={dying} />
      </h2>
      <ol>
        {facts.map((fact, index) => (
          <li key={index} class={emphasisOf(fact)}>
            <FactText fact={fact} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Everybody's role, team and order. `detail` adds what one game knows besides. */
export function Roster({ game, detail }: { game: View; detail?(seat: string): string }) {
  return (
    <ul class="roster">
      {game.players.map(({ seat }) => {
        const [role = "", team = "", granted] = ["role", "team", "granted"].map(
          (mark) => marked(game, mark)[seat],
        );
        const [dead, given] = [isDead(game, seat), standingOrder(game, seat)];
        return (
          <li key={seat} class={classes(dead && "dead")} data-team={team}>
            <RoleToken of={role} />
            <p>
              <bdi class="name">{placeName(seat)}</bdi>
              <small>
                {[roleName(role), nameIn("teams", team), detail?.(seat)].filter(Boolean).join(" · ")}
              </small>
              <SeatStatusBadge game={game} seat={seat} spelt />
              {granted && <small>{t("ui.desk.granted", { role: granted })}</small>}
            </p>
            <small>
              {dead && t("ui.desk.dead")}
              {!dead && given.length > 0 && <Words of="ui.desk.order" values={given} />}
              {!dead && !given.length && game.phase.sky === "night" && t("ui.desk.no-order")}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
