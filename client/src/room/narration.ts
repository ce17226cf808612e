/** What the narrator says when a game changes. */

import type { Fact } from "../text/words";
import type { Phase, View } from "../wire";
import { isClaim } from "./claims/journal";

/** How far the narrator has got in a game. */
export interface Heard {
  game: number;
  phase: Phase;
  news: number;
}

interface Line {
  fact: Fact;
  table: "facts" | "cues";
}

/** Claims are the players' own talk, and there are too many to read out. */
const newsIn = (game: View): Line[] =>
  game.journal
    .filter(({ seat, fact }) => seat === null && !isClaim(fact[0]))
    .map(({ fact }) => ({ fact, table: "facts" }));

export const heardSoFar = (game: View, number: number): Heard => ({
  game: number,
  phase: game.phase,
  news: newsIn(game).length,
});

/** A new phase interrupts, so that its cue never waits behind what has gone stale. */
export function narration(game: View, number: number, heard: Heard | null) {
  const before = heard?.game === number ? heard : null;
  // A narrator who joins in the middle doesn't read out the past.
  const news = before ? newsIn(game).slice(before.news) : [];
  const interrupts = before?.phase.serial !== game.phase.serial;
  const cue: Line[] = interrupts && !game.ending ? [{ fact: game.phase.cue, table: "cues" }] : [];
  // Dawn comes before its news. Any other news belongs to the phase that has just ended.
  const dawn = before?.phase.sky === "night" && game.phase.sky !== "night";
  return { interrupts, lines: dawn ? [...cue, ...news] : [...news, ...cue] };
}
