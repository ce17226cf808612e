import clipboard from "icon:lucide/clipboard-list";
import { useRef } from "preact/hooks";
import { CopyLink } from "../../parts/CopyLink";
import { classes } from "../../parts/classes";
import { askToConfirm } from "../../parts/confirm";
import { Button, StatusLine } from "../../parts/controls";
import { useNewScreen } from "../../parts/taps";
import { usePrompt } from "../../room/prompts";
import { SeatStatusBadge, useSeatStatus } from "../../room/seatStatus";
import { FactText, placeName, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { living, marked } from "../nights/seats";
import { usePick } from "./drafts";
import { LineUp } from "./LineUp";
import { Fold, Pane } from "./Pane";
import { FinalCount, Piles } from "./Piles";
import { endsTheDay, FORMS, history, tally, writtenTally } from "./tally";
import { moment } from "./time";

const NO_ONE = "no-one";

export function Vote({ game }: { game: View }) {
  const { prompt, act } = usePrompt(game);
  const ballot = useRef<HTMLElement>(null);
  const options = prompt?.choices.find(({ action }) => action === "vote")?.options;
  const cast = marked(game, "vote")[game.seat ?? ""];
  const [picked, pick] = usePick(game, cast ? [cast] : []);
  const changed = picked?.find((option) => options?.includes(option));
  // Withdraw comes where the button to vote was.
  useNewScreen(cast);

  async function vote(option: string) {
    const action = t("ui.vote.end-day");
    const title = <Words of="ui.vote.for" values={{ option }} />;
    const text = (
      <Words
        of={option === NO_ONE ? "ui.vote.decides.no-one" : "ui.vote.decides.player"}
        values={{ option }}
      />
    );
    if (!endsTheDay(game, option) || (await askToConfirm({ title, text, action })))
      await act("vote", [option]);
  }

  const foot =
    cast && !changed ? (
      <div class="standing">
        <StatusLine done>
          <Words of="ui.vote.receipt" values={{ option: cast }} />
        </StatusLine>
        <Button onClick={() => act("unvote")}>{t("ui.vote.withdraw")}</Button>
      </div>
    ) : (
      <>
        {cast && (
          <p class="aside-note fine">
            <Words of="ui.vote.until-confirmed" values={{ option: cast }} />
          </p>
        )}
        <Button
          look={changed ? "main" : "plain"}
          onClick={() => (changed ? vote(changed) : ballot.current?.scrollIntoView({ block: "start" }))}
        >
          {changed ? <Words of="ui.vote.for" values={{ option: changed }} /> : t("ui.vote.pick")}
        </Button>
      </>
    );
  return (
    <Pane foot={options && foot}>
      <Tally game={game} />
      {prompt && options && (
        <section class="stack" ref={ballot}>
          <h2 class="eyebrow ruled">{t("ui.vote.yours")}</h2>
          <p class="aside-note fine">
            <FactText fact={prompt.task} table="tasks" />
          </p>
          <LineUp
            game={game}
            options={options}
            chosen={changed ?? cast}
            onChoose={(option) => pick([option])}
          />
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
  const count = tally(game);
  const { piles, silent, needed } = count;
  const statusOf = useSeatStatus(game);
  // They still count towards a majority.
  const absent = living(game).filter((seat) => statusOf(seat) === "left" || statusOf(seat) === "stand-in");
  const { clock, options } = game;
  const earliest = clock?.deadline && clock.earliest;
  const rule = !options.majority_ends_day ? "most" : earliest ? "majority-later" : "majority";
  return (
    <section class="tally panel">
      <h2>{t("ui.vote.needed", { needed, living: living(game).length })}</h2>
      <p class="fine">{t(`ui.vote.rule.${rule}`, { when: earliest ? moment(earliest) : "" })}</p>
      <Piles game={game} count={count} />
      <p class="fine">{piles.length ? t("ui.vote.waiting", silent) : t("ui.vote.none")}</p>
      {absent.map((seat) => (
        <p key={seat} class="fine absent">
          <bdi>{placeName(seat)}</bdi> <SeatStatusBadge game={game} seat={seat} spelt />
        </p>
      ))}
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
            <FinalCount game={game} day={day} />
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
