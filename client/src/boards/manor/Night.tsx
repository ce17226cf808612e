/** The night's order. It is drawn from the prompt alone, so it is the same for all who are asked the same. */

import knock from "icon:game-icons/footprint";
import glass from "icon:game-icons/magnifying-glass";
import bed from "icon:game-icons/night-sleep";
import dagger from "icon:game-icons/sacrificial-dagger";
import { useEffect } from "preact/hooks";
import { Button, StatusLine } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { useDraft } from "../../room/drafts";
import { fits, usePrompt } from "../../room/prompts";
import { useSecretMove } from "../../room/secretMove";
import { FactText, nameIn, t, Words } from "../../text/words";
import type { Choice, Prompt, View } from "../../wire";
import { AwaitingModerator } from "../nights/Review";
import { listed, MODERATOR, marked } from "../nights/seats";
import { usePick } from "./drafts";
import { LineUp } from "./LineUp";
import { Pane } from "./Pane";
import { Sealed, unsealed } from "./Seal";
import { History } from "./Vote";

const ICONS: Record<string, Glyph> = { target: knock, gather: glass, kill: dagger, pass: bed };

/**
 * Whether to call the player to tonight's order. A sealed phone goes by whether they have looked, and never by
 * the order itself, since only a wolf's can be taken away by somebody else's.
 */
export function useAwaitsOrder(game: View): boolean {
  const { prompt, answer } = usePrompt(game);
  const [lookedIn] = useDraft("night-seen", 0);
  return Boolean(prompt) && (unsealed.value ? !answer : lookedIn !== game.phase.serial);
}

export function Night({ game }: { game: View }) {
  const { prompt } = usePrompt(game);
  if (!prompt || game.seat === MODERATOR) {
    const reviewed = game.phase.name === "resolution" && game.seat !== MODERATOR;
    return (
      <Pane>
        <div class="hush">
          <Icon of={bed} />
          <p class="caption">
            {reviewed ? <AwaitingModerator game={game} /> : t(`ui.night.hush.${game.phase.name}`)}
          </p>
        </div>
        <History game={game} />
      </Pane>
    );
  }
  const [choice] = prompt.choices;
  return (
    <Sealed what="act">
      {choice?.text ? (
        <Pane>
          <Seance game={game} choice={choice} />
          <History game={game} />
        </Pane>
      ) : (
        <Order game={game} prompt={prompt} />
      )}
    </Sealed>
  );
}

function Order({ game, prompt }: { game: View; prompt: Prompt }) {
  const { answer } = usePrompt(game);
  const { send, problem } = useSecretMove(game);
  const { serial } = game.phase;
  const [, setLookedIn] = useDraft("night-seen", 0);
  const [orderedIn, setOrderedIn] = useDraft("night-ordered", 0);
  useEffect(() => {
    setLookedIn(serial);
    if (answer) setOrderedIn(serial);
  }, [serial, Boolean(answer)]);

  const standing = answer ? [answer.action, ...answer.targets] : [];
  const [picked, pick] = usePick(game, standing);
  const [action, ...targets] = picked ?? standing;
  const choice = prompt.choices.find((offered) => offered.action === action);
  const ready = choice && fits(choice, targets);
  const pack = Object.entries(marked<string[]>(game, "order")).filter(([seat]) => seat !== game.seat);

  const foot =
    answer && !picked ? (
      <StatusLine done>
        <Words of="ui.night.receipt" values={standing} />
      </StatusLine>
    ) : (
      <>
        {problem && (
          <p class="alarm aside-note" role="alert">
            <FactText fact={problem} table="refusals" />
          </p>
        )}
        {answer && (
          <p class="aside-note fine">
            <Words of="ui.night.until-confirmed" values={standing} />
          </p>
        )}
        <Button look="main" disabled={!ready} onClick={() => send([action ?? "", targets])}>
          {ready ? (
            <Words of="ui.night.confirm" values={picked ?? []} />
          ) : (
            t(choice ? "ui.night.whom" : "ui.night.what")
          )}
        </Button>
      </>
    );
  return (
    <Pane foot={foot}>
      <p class="aside-note caption">
        <FactText fact={prompt.task} table="tasks" />
      </p>
      {!answer && orderedIn === serial && <p class="hint">{t("ui.night.lapsed")}</p>}
      {listed(game, "allies", game.seat).length > 1 && (
        <section class="panel">
          <h2 class="eyebrow">{t("ui.night.pack")}</h2>
          {pack.length === 0 && <p class="fine">{t("ui.night.pack-idle")}</p>}
          {pack.map(([seat, order = []]) => (
            <p key={seat}>
              <Words of="ui.night.pack-order" values={[seat, ...order]} />
            </p>
          ))}
        </section>
      )}
      <div class="offers deeds">
        {prompt.choices.map(({ action: offered }) => (
          <button
            key={offered}
            type="button"
            aria-pressed={offered === action}
            onClick={() => pick([offered])}
          >
            <Icon of={ICONS[offered] ?? knock} />
            {nameIn("actions", offered)}
          </button>
        ))}
      </div>
      {choice && <p class="aside-note fine">{t(`ui.night.help.${choice.action}`)}</p>}
      {choice && choice.max > 0 && (
        <LineUp
          game={game}
          options={choice.options}
          chosen={targets[0]}
          onChoose={(seat) => pick([choice.action, seat])}
        />
      )}
      <History game={game} />
    </Pane>
  );
}

/** The graveyard's one message of the night. */
function Seance({ game, choice }: { game: View; choice: Choice }) {
  const { act } = usePrompt(game);
  const [text, setText] = useDraft("draft/message", "");
  const message = marked(game, "message").table;
  return (
    <section class="seance stack">
      <h2>{t("ui.night.seance")}</h2>
      <p class="fine">{t("tasks.haunt")}</p>
      <blockquote class="panel" dir="auto">
        {message ?? <span class="fine">{t("ui.night.unwritten")}</span>}
      </blockquote>
      <textarea
        rows={3}
        dir="auto"
        value={text}
        maxLength={choice.text}
        aria-label={t("ui.night.wording")}
        placeholder={t("ui.night.wording")}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button
        look="main"
        disabled={!text.trim()}
        onClick={async () =>
          (await act(choice.action, [], text)) && setText((typed) => (typed === text ? "" : typed))
        }
      >
        {message ? t("ui.night.reword") : nameIn("actions", choice.action)}
      </Button>
    </section>
  );
}
