import { useEffect, useRef, useState } from "preact/hooks";
import { SeatAvatar } from "../../parts/Avatar";
import { RoleToken } from "../../parts/Card";
import { Button } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { useDraft } from "../../room/drafts";
import { fits } from "../../room/prompts";
import { hasText, nameIn, t } from "../../text/words";
import type { Choice, View } from "../../wire";
import { useTool } from "./tools";

/** Collects whatever one choice of a prompt asks for, and sends it. */
export function ChoiceSheet({ game, choice, onClose }: { game: View; choice: Choice; onClose(): void }) {
  const apply = useTool(game);
  const [picks, setPicks] = useState<string[]>([]);
  const [last, setLast] = useState<string[]>([]);
  const { action } = choice;
  const [text, setText] = useDraft(`desk/${action}`, "");
  const name = nameIn("actions", action);
  const targets = [...picks, ...last];

  // The second question may lie a long way down.
  const second = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (picks.length === choice.max) second.current?.scrollIntoView({ block: "start" });
  }, [picks]);

  async function use() {
    if (!(await apply(action, targets, text))) return;
    setText("");
    onClose();
  }

  const confirm = (
    <Button look="main" disabled={!fits(choice, targets) || (choice.text > 0 && !text.trim())} onClick={use}>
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
            {table === "who" && <SeatAvatar game={game} seat={option} />}
            {table === "roles" && <RoleToken of={option} />}
            <bdi>{nameIn(table, option)}</bdi>
          </button>
        ))}
      </div>
    );
  return (
    <Sheet title={name} foot={confirm} onClose={onClose}>
      {hasText(`ui.tool.${action}`) && <p class="fine">{t(`ui.tool.${action}`)}</p>}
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
