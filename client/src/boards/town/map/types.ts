import type { ComponentChildren } from "preact";

export interface Plot {
  place: string;
  door: number;
  /** An empty house has none. */
  name?: string;
  mine?: boolean;
  dead?: boolean;
  bleeding?: boolean;
  burning?: boolean;
  accused?: boolean;
  role?: string;
  mood?: "picked" | "earlier" | "lit" | "dim" | false;
  badge?: ComponentChildren;
  /** Its player has left or been removed. */
  gone?: boolean;
  /** A sign of what has become of its player. */
  status?: ComponentChildren;
  /** All that the picture shows, for those who can't see it. */
  label: string;
  onTap?(): unknown;
}

export interface Walker {
  id: string;
  name: string;
  door: number;
  /** The square, or a plot's place. */
  at: string;
  mine?: boolean;
  indoors?: boolean;
}
