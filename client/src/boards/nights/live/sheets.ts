import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../../wire";
import { viewerKindOf } from "./state";

type SheetName = "log" | "talk" | "night" | "moderator" | "votes" | "news";

/**
 * Which sheet is open. A living player's closes with each phase, so that they miss no prompt behind it, but
 * stays open through the night. Anybody else's stays open until they are asked something.
 */
export function useSheets(game: View) {
  const [opened, open] = useState<SheetName | null>(null);
  const { sky, day, serial } = game.phase;
  const viewer = viewerKindOf(game);
  const period = sky === "night" ? `night ${day}` : serial;
  const asked = viewer === "dead" && game.prompts[game.seat ?? ""]?.choices.some(({ aside }) => !aside);
  useLayoutEffect(() => open(null), [viewer === "living" || asked ? period : viewer]);
  return { opened, open };
}
