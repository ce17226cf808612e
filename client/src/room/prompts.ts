/** Reading and answering prompts, for every board. */

import type { Fact } from "../text/words";
import type { Choice, View } from "../wire";
import { useRoom } from "./context";

/** Mirrors `Choice.fits`. The server has the last word. */
export function fits(choice: Choice, targets: readonly string[]): boolean {
  if (choice.then.length && !choice.then.includes(targets.at(-1) ?? "")) return false;
  const picks = choice.then.length ? targets.slice(0, -1) : targets;
  const counted = choice.min <= picks.length && picks.length <= choice.max;
  return (
    counted && new Set(picks).size === picks.length && picks.every((pick) => choice.options.includes(pick))
  );
}

/** This viewer's open question and standing answer, if they have them. */
export function usePrompt(game: View) {
  const { room, send } = useRoom();
  const prompt = game.prompts[game.seat ?? ""];
  return {
    prompt,
    answer: game.answers[game.seat ?? ""],
    act: (action: string, targets: string[] = [], text = "", onRefusal?: (reason: Fact) => void) =>
      prompt && send({ type: "act", game: room.games, prompt: prompt.id, action, targets, text }, onRefusal),
  };
}
