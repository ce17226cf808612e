import { useLayoutEffect, useState } from "preact/hooks";
import { useRoom } from "../../../room/context";
import type { View } from "../../../wire";
import { viewerKindOf } from "./state";

type SheetName = "log" | "talk" | "night" | "moderator" | "votes" | "news";

/** The count of a vote takes the screen's place for a moment. This lets the open sheet come back after it. */
let interrupted: { occasion: string; opened: SheetName | null } | null = null;

/**
 * Which sheet is open. A living player's closes with each phase, so that they miss no prompt behind it, but
 * stays open through the night. Anybody else's stays open until they are asked something.
 */
export function useSheets(game: View) {
  const { room } = useRoom();
  const { sky, day, serial } = game.phase;
  const viewer = viewerKindOf(game);
  const period = sky === "night" ? `night ${day}` : serial;
  const asked = viewer === "dead" && game.prompts[game.seat ?? ""]?.choices.some(({ aside }) => !aside);
  const stays = viewer !== "living" && !asked;
  const occasion = [room.id, room.games, game.seat, stays ? viewer : period].join("/");
  const [opened, open] = useState(interrupted?.occasion === occasion ? interrupted.opened : null);
  useLayoutEffect(() => () => open(null), [occasion]);
  useLayoutEffect(() => {
    // A shared phone at rest has no seat, and must come back from its round with nothing open.
    interrupted = stays && game.seat ? { occasion, opened } : null;
  }, [occasion, opened]);
  return { opened, open };
}
