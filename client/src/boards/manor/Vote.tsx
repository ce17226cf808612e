import "./Vote.css";
import clipboard from "icon:lucide/clipboard-list";
import { useRef, useState } from "preact/hooks";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { Button, Receipt } from "../../parts/controls";
import { placeName, Say, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { Face } from "../nights/Face";
import { living, marked } from "../nights/table";
import { usePrompt } from "../prompts";
import { LineUp } from "./LineUp";
import { Fold, Pane } from "./Pane";
import { FORMS, history, tally, writtenTally } from "./tally";
import { moment } from "./time";

export function Vote({ game }: { game: View }) {
  const { prompt, act } = usePrompt(game);
  const [picked, pick] = useState<string>();
  const ballot = useRef<HTMLElement>(null);
  const options = prompt?.choices.find(({ action }) => action === "vote")?.options;
  const cast = marked(game, "vote")[game.seat ?? ""];
  const changed = picked && picked !== cast && options?.includes(picked) ? picked : undefined;
  const answer = async (action: string, ...targets: string[]) =>
    (await act(action, targets)) && pick(undefined);

  const foot =
    cast && !changed ? (
      <div class="standing">
        <Receipt done>
          <Words of="ui.vote.receipt" values={{ option: cast }} />
        </Receipt>
        <Button onClick={() => answer("unvote")}>{t("ui.vote.withdraw")}</Button>
      </div>
    ) : (
      <Button
        look={changed ? "main" : "plain"}
        onClick={() =>
          changed ? answer("vote", changed) : ballot.current?.scrollIntoView({ block: "start" })
        }
      >
        {changed ? <Words of="ui.vote.for" values={{ option: changed }} /> : t("ui.vote.pick")}
      </Button>
    );
  return (
    <Pane foot={options && foot}>
      <Tally game={game} />
      {prompt && options && (
        <section class="stack" ref={ballot}>
          <h2 class="eyebrow ruled">{t("ui.vote.yours")}</h2>
          <p class="aside-note fine">
            <Say fact={prompt.task} table="tasks" />
          </p>
          <LineUp game={game} options={options} chosen={changed ?? cast} onChoose={pick} />
        </section>
      )}
      <History game={game} />
      <section class="stack">
        <h2 class="eyebrow ruled">{t("ui.vote.paste")}</h2>
        <div class="buttons">
          {Object.entries(FORMS).map(([name, form]) => (
            <CopyLink
              key={name}
              icon={clipboard}
              link={writtenTally(game, form)}
              label={t(`ui.vote.form.${name}`)}
              copied={t("ui.vote.copied")}
            />
          ))}
        </div>
      </section>
    </Pane>
  );
}

export function Tally({ game }: { game: View }) {
  const { piles, silent, needed } = tally(game);
  const { clock, options } = game;
  const earliest = clock?.deadline && clock.earliest;
  const rule = !options.majority_ends_day ? "most" : earliest ? "majority-later" : "majority";
  return (
    <section class="tally panel">
      <h2>{t("ui.vote.needed", { needed, living: living(game).length })}</h2>
      <p class="fine">{t(`ui.vote.rule.${rule}`, { when: earliest ? moment(earliest) : "" })}</p>
      <ol>
        {piles.map(({ option, voters }) => (
          <li key={option} class={classes(voters.length >= needed && "carried")}>
            <Face game={game} seat={option} />
            <div>
              <p class="spread">
                <bdi class="name">{placeName(option)}</bdi>
                <strong>
                  {t(voters.length > needed ? "ui.vote.over" : "ui.vote.of", {
                    count: voters.length,
                    needed,
                  })}
                </strong>
              </p>
              <span class="pips" style={{ "--votes": voters.length, "--needed": needed }} />
              <small>{t("ui.vote.names", voters)}</small>
            </div>
          </li>
        ))}
      </ol>
      <p class="fine">{piles.length ? t("ui.vote.waiting", silent) : t("ui.vote.none")}</p>
    </section>
  );
}

/** Every vote and withdrawal of the game, in turn. */
export function History({ game }: { game: View }) {
  const ballots = history(game);
  const days = [...new Set(ballots.map(({ day }) => day))].reverse();
  if (!days.length) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow ruled">{t("ui.vote.history")}</h2>
      {days.map((day) => {
        const own = ballots.filter((ballot) => ballot.day === day);
        return (
          <Fold key={day} title={t("ui.vote.day", { day, count: own.length })}>
            <ol class="ballots">
              {own.map(({ voter, choice }, index) => {
                const replaced = !choice || own.slice(index + 1).some((later) => later.voter === voter);
                return (
                  <li key={index} class={classes(replaced && "replaced")}>
                    <Words of={choice ? "ui.vote.cast" : "ui.vote.withdrew"} values={{ voter, choice }} />
                  </li>
                );
              })}
            </ol>
          </Fold>
        );
      })}
    </section>
  );
}
