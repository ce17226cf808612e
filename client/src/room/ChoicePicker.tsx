/** The general picker, which can answer any choice of a prompt from its description alone. */

import { useEffect, useRef, useState } from "preact/hooks";
import { SeatAvatar } from "../parts/Avatar";
import { RoleToken } from "../parts/Card";
import { askToConfirm } from "../parts/confirm";
import { Button, StatusLine } from "../parts/controls";
import { Sheet } from "../parts/Sheet";
import { useHold } from "../parts/secrets";
import { type Fact, FactText, hasText, nameIn, t } from "../text/words";
import type { Choice, View } from "../wire";
import { useDraft } from "./drafts";
import { fits, kindOf, togglePick, usePrompt } from "./prompts";

interface Props {
  game: View;
  choices: Choice[];
  /** Keeps the form, and any refusal, inside the held panel that the picker is drawn in. */
  secret?: boolean;
  /** Goes before the warning for an action that can't be undone. */
  consequences?(choice: Choice): string;
}

const nameOf = (choice: Choice) => nameIn(kindOf(choice) === "claim" ? "claims" : "actions", choice.action);

/**
 * Pickers for the choices that a board has no controls of its own for. Only a vote by day is offered openly.
 * Anything else could show a role, and so belongs in the held panel, which `hold` then keeps open.
 */
export function useOtherChoices(game: View, isDrawn: (choice: Choice) => boolean) {
  const others = usePrompt(game).prompt?.choices.filter((choice) => !isDrawn(choice)) ?? [];
  const open = others.filter(({ kind }) => kind === "vote" && game.phase.sky !== "night");
  const secret = others.filter((choice) => !open.includes(choice));
  return {
    hold: useHold(secret.length > 0),
    openPicker: open.length > 0 && <ChoicePicker game={game} choices={open} />,
    secretPicker: secret.length > 0 && <ChoicePicker secret game={game} choices={secret} />,
  };
}

/** A button for each choice. One that needs targets or words opens a form. */
export function ChoicePicker({ game, choices, secret, consequences }: Props) {
  const { act } = usePrompt(game);
  const [opened, open] = useState<string | null>(null);
  const [outcome, setOutcome] = useState<{ done: string } | { refusal: Fact } | null>(null);

  async function send(choice: Choice, targets: string[] = [], text = "") {
    const { action } = choice;
    const title = nameOf(choice);
    // An action that can't be undone has a warning under `ui.final`.
    if (!secret && hasText(`ui.final.${action}`)) {
      const warning = (consequences?.(choice) ?? "") + t(`ui.final.${action}`);
      if (!(await askToConfirm({ title, text: warning }))) return false;
    }
    if (!(await act(action, targets, text, secret ? (refusal) => setOutcome({ refusal }) : undefined)))
      return false;
    if (secret) setOutcome({ done: title });
    open(null);
    return true;
  }

  // Two choices can share an action, and the list can change while a form is open.
  const idOf = (choice: Choice) =>
    `${choice.action} ${choices.filter(({ action }) => action === choice.action).indexOf(choice)}`;
  const chosen = choices.find((choice) => idOf(choice) === opened);
  const buttons = (aside: boolean) =>
    choices.map(
      (choice) =>
        choice.aside === aside && (
          <Button
            key={idOf(choice)}
            look={aside ? "plain" : "main"}
            onClick={() => (choice.max || choice.text ? open(idOf(choice)) : send(choice))}
          >
            {nameOf(choice)}
          </Button>
        ),
    );
  return (
    <>
      <div class="choice-buttons">{buttons(true)}</div>
      {buttons(false)}
      {chosen && (
        <ChoiceForm key={opened} {...{ game, secret, send }} choice={chosen} onClose={() => open(null)} />
      )}
      {outcome && (
        <StatusLine done={"done" in outcome}>
          {"done" in outcome ? outcome.done : <FactText fact={outcome.refusal} table="refusals" />}
        </StatusLine>
      )}
    </>
  );
}

interface FormProps extends Pick<Props, "game" | "secret"> {
  choice: Choice;
  send(choice: Choice, targets: string[], text: string): Promise<boolean>;
  onClose(): void;
}

function ChoiceForm({ game, secret, choice, send, onClose }: FormProps) {
  const [picks, setPicks] = useState<string[]>([]);
  const [last, setLast] = useState<string[]>([]);
  const { action } = choice;
  const [text, setText] = useDraft(`desk/${action}`, "");
  const name = nameOf(choice);
  const targets = [...picks, ...last];

  // The second question may lie a long way down.
  const second = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (picks.length === choice.max) second.current?.scrollIntoView({ block: "start" });
  }, [picks]);

  const complete = fits(choice, targets) && (!choice.text || text.trim());
  const confirm = (
    <Button
      look="main"
      disabled={!complete}
      onClick={async () => (await send(choice, targets, text)) && setText("")}
    >
      {name}
    </Button>
  );
  const offer = (table: string, options: string[], most: number, chosen: string[], choose: typeof setLast) =>
    options.length > 0 && (
      <div class="offers">
        {options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={chosen.includes(option)}
            onClick={() => choose(togglePick(chosen, option, most))}
          >
            {table === "who" && <SeatAvatar game={game} seat={option} />}
            {table === "roles" && <RoleToken of={option} />}
            <bdi>{nameIn(table, option)}</bdi>
          </button>
        ))}
      </div>
    );
  const fields = (
    <>
      {hasText(`ui.tool.${action}`) && <p class="fine">{t(`ui.tool.${action}`)}</p>}
      {offer(choice.table, choice.options, choice.max, picks, setPicks)}
      {choice.then.length > 0 && (
        <h3 class="eyebrow ruled" ref={second}>
          {picks.map((pick) => `${nameIn(choice.table, pick)} · `)}
          {t("ui.choice.then")}
        </h3>
      )}
      {offer("who", choice.then, 1, last, setLast)}
      {choice.text > 0 && (
        <textarea
          rows={5}
          dir="auto"
          maxLength={choice.text}
          value={text}
          aria-label={t("ui.choice.words")}
          placeholder={t("ui.choice.words")}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      )}
    </>
  );
  if (secret) return [fields, confirm];
  return (
    <Sheet title={name} foot={confirm} onClose={onClose}>
      {fields}
    </Sheet>
  );
}
