import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../wire";
import { partOf } from "./marks";

export type SheetName = "diary" | "talk" | "panel" | "desk" | "votes" | "tale";

/**
 * Which sheet is open. A living player's closes with each phase, so that they miss no question behind
 * it, though the night's meetings go on until dawn. Nobody else is asked anything, and theirs stays.
 */
export function useSheets(game: View) {
  const [opened, open] = useState<SheetName | null>(null);
  const { sky, day, serial } = game.phase;
  const part = partOf(game);
  const stretch = sky === "night" ? `night ${day}` : serial;
  useLayoutEffect(() => open(null), [part === "living" ? stretch : part]);
  return { opened, open };
}
