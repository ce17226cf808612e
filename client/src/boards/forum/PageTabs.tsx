import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useNewScreen } from "../../parts/taps";
import { t } from "../../text/words";
import { Chips } from "../nights/Chips";

interface PageTabsProps<T> {
  pages: T[];
  chosen: T;
  label(page: T): ComponentChildren;
  unread?(page: T): number;
  onChoose(page: T): void;
}

/** The pages of a tab, in a row that scrolls sideways. */
export function PageTabs<T extends string>({ pages, chosen, label, unread, onChoose }: PageTabsProps<T>) {
  const row = useRef<HTMLDivElement>(null);
  useNewScreen(chosen);
  useLayoutEffect(() => {
    const button = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (button) row.current?.scrollTo({ left: button.offsetLeft - button.offsetWidth });
  }, [chosen]);
  const withCount = (page: T) => (
    <>
      {label(page)}
      <UnreadBadge count={unread?.(page) ?? 0} />
    </>
  );
  return (
    <div class="chips page-tabs" ref={row}>
      <Chips values={pages} chosen={chosen} label={withCount} onChoose={onChoose} />
    </div>
  );
}

const MOST_COUNTED = 99;

export function UnreadBadge({ count }: { count: number }) {
  if (count <= 0) return null;
  return (
    <span class="badge">
      {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}
      <span class="unseen">{t("ui.thread.unread")}</span>
    </span>
  );
}

/** Marks a tab in which something is waiting for the viewer. */
export function AttentionDot() {
  return (
    <span class="ember">
      <span class="unseen">{t("ui.tabs.calling")}</span>
    </span>
  );
}
