import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useNewScreen } from "../../parts/taps";
import { t } from "../../text/words";

interface Props {
  head?: ComponentChildren;
  /** Under the thumb. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** One tab's frame: what is in the middle scrolls. */
export function Pane({ head, foot, children }: Props) {
  return (
    <div class="pane">
      {head}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="pane-scroll" tabIndex={0}>
        {children}
      </div>
      {foot && <div class="pane-foot">{foot}</div>}
    </div>
  );
}

interface LeavesProps<T> {
  leaves: T[];
  chosen: T;
  label(leaf: T): ComponentChildren;
  unread?(leaf: T): number;
  onChoose(leaf: T): void;
}

/** The pages of a tab, in a row that scrolls sideways. */
export function Leaves<T extends string>({ leaves, chosen, label, unread, onChoose }: LeavesProps<T>) {
  const row = useRef<HTMLDivElement>(null);
  useNewScreen(chosen);
  useLayoutEffect(() => {
    const button = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (button) row.current?.scrollTo({ left: button.offsetLeft - button.offsetWidth });
  }, [chosen]);
  return (
    <div class="chips leaves" ref={row}>
      {leaves.map((leaf) => (
        <button key={leaf} type="button" aria-pressed={leaf === chosen} onClick={() => onChoose(leaf)}>
          {label(leaf)}
          <Unread count={unread?.(leaf) ?? 0} />
        </button>
      ))}
    </div>
  );
}

const MOST_COUNTED = 99;

export function Unread({ count }: { count: number }) {
  if (count <= 0) return null;
  return (
    <span class="badge">
      {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}
      <span class="unseen">{t("ui.thread.unread")}</span>
    </span>
  );
}

export function Fold({ title, children }: { title: ComponentChildren; children: ComponentChildren }) {
  return (
    <details
      class="fold"
      onToggle={({ currentTarget: fold }) => fold.open && fold.scrollIntoView({ block: "nearest" })}
    >
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
