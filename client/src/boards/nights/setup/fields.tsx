/** The set-up form's fields. Each is sent when it is left, and what was typed is kept until the server has it. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../parts/controls";
import { useDraft } from "../../../room/drafts";
import { t } from "../../../text/words";

interface InputProps {
  /** The name under which its draft is kept. */
  name: string;
  /** By default, the set-up's entry for `name`. */
  label?: string;
  value: string | number | null;
  type?: "time";
  placeholder?: string;
  /** Makes it a field for a whole number. */
  range?: [number, number];
  /** Resolves with null if the value was refused. */
  onChange(value: string): unknown;
}

export function InputField({ name, label, value, type, placeholder, range, onChange }: InputProps) {
  const [typed, setTyped] = useDraft<string | null>(`set-up/${name}`, null);
  const [typing, setTyping] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const [least = 0, most = 0] = range ?? [];
  const outOfRange =
    range && typed && !(/^\d+$/.test(typed) && least <= Number(typed) && Number(typed) <= most);

  async function save() {
    if (typed === null || !field.current?.checkValidity()) return;
    if ((await onChange(typed)) !== null) setTyped((latest) => (latest === typed ? null : latest));
  }
  async function leave() {
    await save();
    setTyping(false);
  }
  // Closing the sheet removes the field without a blur event, so it is saved here too.
  const onClose = useRef(() => {});
  onClose.current = () => typing && save();
  useLayoutEffect(() => () => onClose.current(), []);
  // After a reload, the sections around an unsaved value are opened, so that it is seen.
  useEffect(() => {
    if (typed === null) return;
    for (let at = field.current?.parentElement; at; at = at.parentElement) {
      if (at instanceof HTMLDetailsElement) at.open = true;
    }
  }, []);

  return (
    <>
      <label class="entry">
        <span>{label ?? t(`ui.set-up.${name}`)}</span>
        <input
          ref={field}
          type={(range ? "number" : (type ?? "text")) as "text"}
          dir="auto"
          autocomplete="off"
          value={typed ?? value ?? ""}
          placeholder={placeholder}
          min={range?.[0]}
          max={range?.[1]}
          maxLength={48}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setTyping(true);
          }}
          onBlur={() => typing && leave()}
          onKeyDown={({ key }) => key === "Enter" && leave()}
        />
      </label>
      {typed !== null && !typing && (
        <p class="unsaved alarm" role="status">
          {outOfRange ? t("ui.set-up.out-of-range", { least, most }) : t("ui.set-up.unsaved")}
          {!outOfRange && <Button onClick={save}>{t("ui.set-up.save-field")}</Button>}
          <Button look="quiet" onClick={() => setTyped(null)}>
            {t("ui.set-up.undo-field")}
          </Button>
        </p>
      )}
    </>
  );
}

interface SelectProps {
  label: string;
  value: string;
  /** The name of each value. */
  names: Record<string, string>;
  onChange(value: string): unknown;
}

export function SelectField({ label, value, names, onChange }: SelectProps) {
  return (
    <label class="entry">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {Object.entries(names).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
