/** The night's order. It is drawn from the prompt alone, so it is the same for all who are asked the same. */

import knock from "icon:game-icons/footprint";
import glass from "icon:game-icons/magnifying-glass";
import bed from "icon:game-icons/night-sleep";
import dagger from "icon:game-icons/sacrificial-dagger";
import { useState } from "preact/hooks";
import { Button, Receipt } from "../../parts/controls";
import { type Glyph, Icon } from "../../parts/Icon";
import { nameIn, Say, t, Words } from "../../text/words";
import type { Choice, Prompt, View } from "../../wire";
import { listed, MODERATOR, marked } from "../nights/table";
import { fits, usePrompt } from "../prompts";
import { LineUp } from "./LineUp";
import { Pane } from "./Pane";
import { Sealed } from "./Seal";
import { History } from "./Vote";
import { useJotting } from "./visit";

const ICONS: Record<string, Glyph> = { target: knock, gather: glass, kill: dagger, pass: bed };

export function Night({ game }: { game: View }) {
  const { prompt } = usePrompt(game);
  if (!prompt || game.seat === MODERATOR) {
    return (
      <Pane>
        <div class="hush">
          <Icon of={bed} />
          <p class="caption">{t(`ui.night.hush.${game.phase.name}`)}</p>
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
  const { answer, act } = usePrompt(game);
  const standing = answer ? [answer.action, ...answer.targets] : [];
  const [picked, pick] = useState<string[] | null>(null);
  const [action, ...targets] = picked ?? standing;
  const choice = prompt.choices.find((offered) => offered.action === action);
  const ready = choice && fits(choice, targets);
  const pack = Object.entries(marked<string[]>(game, "order")).filter(([seat]) => seat !== game.seat);

  const foot =
    answer && (!picked || picked.join() === standing.join()) ? (
      <Receipt done>
        <Words of="ui.night.receipt" values={standing} />
      </Receipt>
    ) : (
      <Button
        look="main"
        disabled={!ready}
        onClick={async () => (await act(action ?? "", targets)) && pick(null)}
      >
        {ready ? (
          <Words of="ui.night.confirm" values={picked ?? []} />
        ) : (
          t(choice ? "ui.night.whom" : "ui.night.what")
        )}
      </Button>
    );
  return (
    <Pane foot={foot}>
      <p class="aside-note caption">
        <Say fact={prompt.task} table="tasks" />
      </p>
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
  const [text, setText] = useJotting("draft/message", "");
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
        onClick={async () => (await act(choice.action, [], text)) && setText("")}
      >
        {message ? t("ui.night.reword") : nameIn("actions", choice.action)}
      </Button>
    </section>
  );
}
