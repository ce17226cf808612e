import type { ComponentChildren } from "preact";

interface Props {
  head?: ComponentChildren;
  /** Stays at the bottom, within reach of a thumb. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of one tab. Only its middle part scrolls. */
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
