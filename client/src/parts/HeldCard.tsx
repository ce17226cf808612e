import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardBack, CardFace } from "./Card";
import { classes } from "./classes";
import type { Hold } from "./secrets";

/** A finger that moves this many pixels, within this many milliseconds of landing, is sliding. */
const SLIDE = { distance: 8, within: 300 };

/** How far a finger has slid the card's back aside, as a CSS translation. */
function useSlide(held: boolean) {
  const [slid, setSlid] = useState<string | null>(null);
  const landing = useRef({ x: 0, y: 0, at: 0 });
  useLayoutEffect(() => setSlid(null), [held]);
  const sliding = {
    onPointerDown({ clientX: x, clientY: y }: PointerEvent) {
      landing.current = { x, y, at: Date.now() };
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      const { x, y, at } = landing.current;
      const begins = Math.hypot(clientX - x, clientY - y) > SLIDE.distance && Date.now() - at < SLIDE.within;
      if (held && (slid || begins)) setSlid(`${clientX - x}px ${clientY - y}px`);
    },
  };
  return { slid, sliding };
}

/** A player's own card, for a screen's stage. Holding turns it over, and sliding uncovers as much as is wanted. */
export function HeldCard({ of: role, hold }: { of: string; hold: Hold }) {
  const { slid, sliding } = useSlide(hold.shown);
  return (
    <div class="held-card" {...sliding}>
      <div
        class={classes("flipper", hold.shown && (slid ? "slid" : "turned"))}
        style={{ "--slid": slid }}
        {...hold.handlers}
      >
        {hold.shown && <CardFace of={role} secret full />}
        <CardBack />
      </div>
    </div>
  );
}
