import type { ComponentChildren } from "preact";

interface Props<T> {
  values: readonly T[];
  chosen: T | undefined;
  label(value: T): ComponentChildren;
  onChoose(value: T): void;
}

/** A button for each value, of which one is pressed. Draw it inside an element of the class `chips`. */
export function Chips<T extends string>({ values, chosen, label, onChoose }: Props<T>) {
  return values.map((value) => (
    <button key={value} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
      {label(value)}
    </button>
  ));
}
