/** The moderator's controls, drawn from their prompt and from the marks that only they are sent. */
import { isTask, readFact } from "../../net/facts";
import { mark, marks } from "../../net/marks";
import { classes } from "../../parts/classes";
import { ChoicePicker } from "../../room/ChoicePicker";
import { usePrompt } from "../../room/prompts";
import { FactText, t, Words } from "../../text/words";
import type { Choice, View } from "../../wire";
import { emphasisOf, idleLast } from "./emphasis";

/** Shows the moderator's task, a preview of the night's outcome, and every tool on offer. */
export function ModeratorPanel({ game }: { game: View }) {
  const { prompt } = usePrompt(game);
  if (!prompt) return null;
  const deaths = ({ action }: Choice) =>
    action === "continue" ? `${t("ui.desk.dying", mark(game, "dying"))}. ` : "";
  return (
    <section class="desk stack">
      <p class="caption" role="status">
        <FactText fact={prompt.task} table="tasks" />
      </p>
      {game.phase.name === "resolution" && !isTask(prompt, "moderate") && <Preview game={game} />}
      <ChoicePicker game={game} choices={prompt.choices} consequences={deaths} />
    </section>
  );
}

function Preview({ game }: { game: View }) {
  const dying = mark(game, "dying");
  const amendments = game.story.filter(
    ({ chapter, fact }) =>
      readFact(chapter, "many-nights/chapter-night", "chapter-day")?.number === game.phase.day &&
      emphasisOf(fact) === "amended",
  );
  const preview = Object.values(marks(game, "preview")).filter((fact) => fact !== undefined);
  const facts = [...amendments.map(({ fact }) => fact), ...preview.sort(idleLast)];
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
