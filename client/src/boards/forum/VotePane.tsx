import { useRef } from "preact/hooks";
import { askToConfirm } from "../../parts/confirm";
import { Button, StatusLine } from "../../parts/controls";
import { useNewScreen } from "../../parts/taps";
import { usePrompt } from "../../room/prompts";
import { FactText, t, Words } from "../../text/words";
import type { View } from "../../wire";
import { MODERATOR, NO_ONE } from "../nights/seats";
import { sortChoices } from "./choices";
import { usePick } from "./drafts";
import { OtherChoices } from "./OtherChoices";
import { Pane } from "./Pane";
import { PlayerPicker } from "./PlayerPicker";
import { CopyTally, Tally } from "./Tally";
import { VoteHistory } from "./VoteHistory";
import { endsTheDay, headingOf, isVoting, tally } from "./votes";

/** The day's tally, and the player's own vote. */
export function VotePane({ game }: { game: View }) {
  const { prompt, answer, act } = usePrompt(game);
  const ballot = useRef<HTMLElement>(null);
  const { vote, unvote, others } = sortChoices(game);
  const count = tally(game);
  const cast = answer?.action === vote?.action ? answer?.targets[0] : undefined;
  const [picked, pick] = usePick(game, cast ? [cast] : []);
  const changed = picked?.find((option) => vote?.options.includes(option));
  // The button that withdraws a vote appears where the button that cast it was.
  useNewScreen(cast);

  async function confirm(option: string) {
    const action = t("ui.vote.end-day");
    const title = <Words of="ui.vote.for" values={{ option }} />;
    const text = (
      <Words of={`ui.vote.decides.${option === NO_ONE ? NO_ONE : "player"}`} values={{ option }} />
    );
    if (!endsTheDay(game, option) || (await askToConfirm({ title, text, action })))
      await act(vote?.action ?? "", [option]);
  }

  const foot =
    cast && !changed ? (
      <div class="standing-vote">
        <StatusLine done>
          <Words of="ui.vote.receipt" values={{ option: cast }} />
        </StatusLine>
        {unvote && <Button onClick={() => act(unvote.action)}>{t("ui.vote.withdraw")}</Button>}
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
          onClick={() => (changed ? confirm(changed) : ballot.current?.scrollIntoView({ block: "start" }))}
        >
          {changed ? <Words of="ui.vote.for" values={{ option: changed }} /> : t("ui.vote.pick")}
        </Button>
      </>
    );
  return (
    <Pane foot={vote && foot}>
      {isVoting(game) ? (
        <Tally game={game} />
      ) : (
        <p class="aside-note caption">
          <FactText fact={game.phase.cue} table="cues" />
        </p>
      )}
      {prompt && game.seat !== MODERATOR && (
        <section class="stack" ref={ballot}>
          {vote && <h2 class="eyebrow ruled">{t("ui.vote.yours")}</h2>}
          <p class="aside-note fine">
            <FactText fact={prompt.task} table="tasks" />
          </p>
          {vote && (
            <PlayerPicker
              game={game}
              options={vote.options}
              chosen={[changed ?? cast]}
              onChoose={(it) => pick([it])}
            />
          )}
          <OtherChoices game={game} choices={others} />
        </section>
      )}
      <VoteHistory game={game} />
      {isVoting(game) && !count.secret && <CopyTally game={game} count={count} heading={headingOf(count)} />}
    </Pane>
  );
}
