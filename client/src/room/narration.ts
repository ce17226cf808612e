/** What the narrator says when a game changes. */

import type { Fact } from "../text/words";
import type { Phase, View } from "../wire";
import { announcementsIn } from "./claims/journal";

/** How far the narrator has got in a game. */
export interface NarrationProgress {
  game: number;
  phase: Phase;
  news: number;
}

interface SpokenLine {
  fact: Fact;
  table: "facts" | "cues";
}

/** Claims are the players' own talk, and there are too many to read out. */
const newsIn = (game: View): SpokenLine[] =>
  announcementsIn(game).map(({ fact }) => ({ fact, table: "facts" }));

export const progressIn = (game: View, number: number): NarrationProgress => ({
  game: number,
  phase: game.phase,
  news: newsIn(game).length,
});

/** A new phase interrupts, so that its cue never waits behind what has gone stale. */
export function narration(game: View, number: number, heard: NarrationProgress | null) {
  const before = heard?.game === number ? heard : null;
  // A narrator who joins in the middle doesn't read out the past.
  const news = before ? newsIn(game).slice(before.news) : [];
  const interrupts = before?.phase.serial !== game.phase.serial;
  const cue: SpokenLine[] = interrupts && !game.ending ? [{ fact: game.phase.cue, table: "cues" }] : [];
  // At dawn the cue is read before the news. Otherwise the news is the last phase's, and comes first.
  const dawn = before?.phase.sky === "night" && game.phase.sky !== "night";
  return { interrupts, lines: dawn ? [...cue, ...news] : [...news, ...cue] };
}
