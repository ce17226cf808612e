/** The set-up form's fields. Each is sent when it is left, so nothing that arrives meanwhile disturbs the typing. */
import { useState } from "preact/hooks";
import { t } from "../../text/words";
import { UNITS } from "./time";

interface EntryProps {
  label: string;
  value: string | number | null;
  type?: "text" | "number" | "time";
  placeholder?: string;
  range?: [number, number];
  onChange(value: string): unknown;
}

export function Entry({ label, value, type = "text", placeholder, range, onChange }: EntryProps) {
  return (
    <label class="entry">
      <span>{label}</span>
      <input
        key={type === "time" ? !value : value}
        type={type as "text"}
        dir="auto"
        autocomplete="off"
        defaultValue={String(value ?? "")}
        placeholder={placeholder}
        min={range?.[0]}
        max={range?.[1]}
        maxLength={48}
        onChange={({ currentTarget: input }) => input.reportValidity() && onChange(input.value)}
      />
    </label>
  );
}

interface MenuProps {
  label: string;
  value: string;
  /** The name of each value. */
  names: Record<string, string>;
  onChange(value: string): unknown;
}

export function Pick({ label, value, names, onChange }: MenuProps) {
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

const LONGEST = 14 * UNITS.days;

interface LengthProps {
  label: string;
  seconds: number | null;
  /** Without one, the length can't be left blank. */
  placeholder?: string;
  onChange(seconds: number | null): unknown;
}

export function Length({ label, seconds, placeholder, onChange }: LengthProps) {
  const [chosenUnit, chooseUnit] = useState(UNITS.hours);
  const fitting = [chosenUnit, ...Object.values(UNITS)].find((size) => (seconds ?? 0) % size === 0) ?? 1;
  const count = seconds === null ? null : seconds / fitting;
  return (
    <div class="length">
      <Entry
        label={label}
        type="number"
        value={count}
        placeholder={placeholder}
        range={[placeholder ? 0 : 1, LONGEST / fitting]}
        onChange={(typed) => (typed || placeholder) && onChange(typed ? Number(typed) * fitting : null)}
      />
      <select
        value={fitting}
        aria-label={t("ui.set-up.unit", { label })}
        onChange={({ currentTarget }) => {
          const size = Number(currentTarget.value);
          chooseUnit(size);
          if (count) onChange(Math.min(LONGEST, count * size));
        }}
      >
        {Object.entries(UNITS).map(([unit, size]) => (
          <option key={unit} value={size}>
            {t(`ui.set-up.units.${unit}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
