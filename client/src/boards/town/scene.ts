/** Each phase is a function from a viewer's turn to what the one screen shows, so that the map never leaves. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fact } from "../../text/words";
import type { View } from "../../wire";
import { usePrompt } from "../prompts";
import type { MapProps, Plot } from "./map/TownMap";

/** What a player has done on their own screen in this phase. */
interface Hand {
  picks: string[];
  /** They have confirmed a night's pick, or gone through with a secret play. */
  confirmed: boolean;
  /** They are choosing a secret play, which everybody can seem to do. */
  plotting: boolean;
}

const EMPTY: Hand = { picks: [], confirmed: false, plotting: false };

export function useTurn(game: View) {
  const { serial } = game.phase;
  const [held, hold] = useState({ serial, ...EMPTY });
  return {
    game,
    ...usePrompt(game),
    hand: held.serial === serial ? held : EMPTY,
    setHand: (hand: Partial<Hand>) => hold({ serial, ...EMPTY, ...hand }),
  };
}

export type Turn = ReturnType<typeof useTurn>;

export interface Scene extends Pick<MapProps, "arrows" | "centre" | "square"> {
  title: string;
  /** In place of the phase's cue. */
  caption?: ComponentChildren;
  /** What the phase adds to a house. `says` is added to its label. */
  plot?(seat: string): Pick<Plot, "mood" | "badge" | "onTap"> & { says?: string | false };
  /** Everybody has gone indoors. */
  atHome?: boolean;
  /** Shown at every size. */
  news?: Fact[];
  side?: ComponentChildren;
  /** A living player's small buttons, and their main one. */
  tools?: ComponentChildren;
  main?: ComponentChildren;
}
