import tick from "icon:lucide/check";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { go } from "../router";
import { t } from "../text/words";
import { classes } from "./classes";
import { type Glyph, Icon } from "./Icon";

interface ButtonProps {
  /** A screen has one `main` button. A `row` fills a line of a sheet. */
  look?: "main" | "plain" | "quiet" | "row";
  icon?: Glyph;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
  children: ComponentChildren;
}

export function Button({ look = "plain", icon, disabled, onClick, children }: ButtonProps) {
  // A second tap, while the first one's command is on its way, would only earn a refusal.
  const busy = useRef(false);
  async function tap() {
    if (busy.current) return;
    const outcome = onClick?.();
    busy.current = true;
    await Promise.allSettled([outcome]);
    busy.current = false;
  }
  return (
    <button type={onClick ? "button" : "submit"} class={`button ${look}`} disabled={disabled} onClick={tap}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

const SECOND_THOUGHTS = 4_000;

/** For what can't be undone: the first tap asks, and the second does it. */
export function CarefulButton({ onClick, children, ...button }: ButtonProps) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (!asking) return;
    const timer = setTimeout(() => setAsking(false), SECOND_THOUGHTS);
    return () => clearTimeout(timer);
  }, [asking]);
  const tap = () => {
    setAsking(!asking);
    if (asking) onClick?.();
  };
  return (
    <Button {...button} onClick={tap}>
      <span class={classes(asking && "alarm")} aria-live="polite">
        {asking ? t("ui.tap-again") : children}
      </span>
    </Button>
  );
}

interface IconButtonProps {
  icon: Glyph;
  label: string;
  badge?: number;
  disabled?: boolean;
  onClick: () => unknown;
}

export function IconButton({ icon, label, badge, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="round"
      aria-label={badge ? `${label}: ${badge}` : label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon of={icon} />
      {badge ? <span class="badge">{badge}</span> : null}
    </button>
  );
}

interface LinkProps {
  to: string;
  class?: string;
  /** Opens in a new tab, so that a player keeps their place at the table. */
  aside?: boolean;
  icon?: Glyph;
  children: ComponentChildren;
}

export function Link({ to, class: look, aside, icon, children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (aside || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={to} class={look} target={aside ? "_blank" : undefined} rel="noreferrer" onClick={follow}>
      {icon && <Icon of={icon} />}
      {children}
    </a>
  );
}

interface ChoicesProps<T> {
  legend: string;
  help?: string;
  values: readonly T[];
  chosen: unknown;
  label(value: T): ComponentChildren;
  onChoose(value: T): unknown;
}

/** A row of values, of which one is chosen. */
export function Choices<T>({ legend, help, values, chosen, label, onChoose }: ChoicesProps<T>) {
  return (
    <fieldset class="choices">
      <legend class="eyebrow">{legend}</legend>
      <div>
        {values.map((value) => (
          <button key={value} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
            {label(value)}
          </button>
        ))}
      </div>
      {help && <p class="fine">{help}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  icon: Glyph;
  label: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ icon, label, on, onChange }: SwitchProps) {
  return (
    <button type="button" class="button row" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <Icon of={icon} />
      {label}
      <span class="switch" />
    </button>
  );
}

interface FieldProps {
  label: string;
  value: string;
  /** Makes it a field for a code of this many letters. */
  letters?: number;
  secret?: boolean;
  onInput(value: string): void;
}

export function Field({ label, value, letters, secret, onInput }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="eyebrow" for={id}>
        {label}
      </label>
      <input
        id={id}
        class={classes(letters !== undefined && "letters")}
        value={value}
        dir="auto"
        placeholder={"·".repeat(letters ?? 0)}
        type={(secret ? "password" : "text") as "text"}
        autocomplete={letters || secret ? "off" : "nickname"}
        autocapitalize={letters ? "characters" : "words"}
        spellcheck={false}
        onInput={({ currentTarget: input }) => {
          if (letters)
            input.value = input.value
              .toUpperCase()
              .replace(/[^A-Z\d]/g, "")
              .slice(0, letters);
          onInput(input.value);
        }}
      />
    </div>
  );
}

/** Takes the main button's place: what has been recorded, or what everybody is waiting for. */
export function Receipt({ done, children }: { done?: boolean; children: ComponentChildren }) {
  return (
    <p class="receipt" role="status">
      {done ? <Icon of={tick} /> : <span class="ember" />}
      {children}
    </p>
  );
}
