import type { ComponentChildren } from "preact";
import type { LiveDisplay } from "../nights/live/phase";

/** What a phase adds to one face. */
export interface FaceDisplay {
  onTap?(): void;
  highlight?: "picked" | "earlier" | "lit" | "dim" | false;
  badge?: ComponentChildren;
  /** Added to its label for screen readers. */
  says?: string | false;
}

export interface PhaseDisplay extends LiveDisplay {
  face?(seat: string): FaceDisplay;
  /** Pairs of seats. */
  arrows?: [string, string][];
  /** Drawn in the middle of the ring. Rows of faces have no middle, so nothing may be said only here. */
  centre?: ComponentChildren;
}
