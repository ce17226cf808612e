import { useEffect, useRef, useState } from "preact/hooks";
import { Token } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { has, nameIn, t } from "../../text/words";
import type { Choice, View } from "../../wire";
import { fits, usePrompt } from "../prompts";
import { Face } from "./Face";

/** Collects whatever one choice of a prompt asks for, and sends it. */
export function ChoiceSheet({ game, choice, onClose }: { game: View; choice: Choice; onClose(): void }) {
  const { act } = usePrompt(game);
  const [picks, setPicks] = useState<string[]>([]);
  const [last, setLast] = useState<string[]>([]);
  const [text, setText] = useState("");
  const { action } = choice;
  const name = nameIn("actions", action);
  const targets = [...picks, ...last];

  // The second question may lie a long way down.
  const second = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (picks.length === choice.max) second.current?.scrollIntoView({ block: "start" });
  }, [picks]);

  const confirm = (
    <Button
      look="main"
      disabled={!fits(choice, targets) || (choice.text > 0 && !text.trim())}
      onClick={async () => (await act(action, targets, text)) && onClose()}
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
            onClick={() =>
              choose(
                chosen.includes(option)
                  ? chosen.filter((it) => it !== option)
                  : [...chosen, option].slice(-most),
              )
            }
          >
            {table === "who" && <Face game={game} seat={option} />}
            {table === "roles" && <Token of={option} />}
            <bdi>{nameIn(table, option)}</bdi>
          </button>
        ))}
      </div>
    );
  return (
    <Sheet title={name} foot={confirm} onClose={onClose}>
      {has(`ui.tool.${action}`) && <p class="fine">{t(`ui.tool.${action}`)}</p>}
      {offer(choice.table, choice.options, choice.max, picks, setPicks)}
      {choice.then.length > 0 && (
        <h3 class="eyebrow ruled" ref={second}>
          {picks.map((pick) => `${nameIn(choice.table, pick)} · `)}
          {t("ui.desk.then")}
        </h3>
      )}
      {offer("who", choice.then, 1, last, setLast)}
      {choice.text > 0 && (
        <textarea
          rows={5}
          dir="auto"
          maxLength={choice.text}
          value={text}
          aria-label={t("ui.desk.words")}
          placeholder={t("ui.desk.words")}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      )}
    </Sheet>
  );
}
