import type { ComponentChildren } from "preact";

interface DisclosureProps {
  title: ComponentChildren;
  onOpen?(): void;
  children: ComponentChildren;
}

export function Disclosure({ title, onOpen, children }: DisclosureProps) {
  function reveal(details: HTMLDetailsElement) {
    onOpen?.();
    details.scrollIntoView({ block: "nearest" });
  }
  return (
    <details class="fold" onToggle={({ currentTarget: details }) => details.open && reveal(details)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
