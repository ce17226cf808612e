import "./HeldCard.css";
import { CardBack, CardFace } from "./Card";
import { classes } from "./classes";
import type { useHold } from "./secrets";

/** A player's own card, for a screen's stage. It lies face up only while held. */
export function HeldCard({ of: role, hold }: { of: string; hold: ReturnType<typeof useHold> }) {
  return (
    <div class="hand">
      <div class={classes("flipper", hold.shown && "turned")} {...hold.grip}>
        <CardBack />
        {hold.shown && <CardFace of={role} secret full />}
      </div>
    </div>
  );
}
