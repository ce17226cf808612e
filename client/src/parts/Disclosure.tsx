import type { ComponentChildren } from "preact";

interface DisclosureProps {
  title: ComponentChildren;
  onOpen?(): void;
  children: ComponentChildren;
}

/** As a `ref`, it scrolls to something that has just opened under the row that was tapped. */
export const bringIntoView = (opened: HTMLElement | null) => opened?.scrollIntoView({ block: "nearest" });

export function Disclosure({ title, onOpen, children }: DisclosureProps) {
  function reveal(details: HTMLDetailsElement) {
    onOpen?.();
    bringIntoView(details);
  }
  return (
    <details class="fold" onToggle={({ currentTarget: details }) => details.open && reveal(details)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
