/**
 * At night everybody only knocks on doors, so that no phone shows a menu of moves. A prompt's choices
 * are each given a way of knocking, which only the held task explains.
 */
import type { Choice, Prompt } from "../../wire";
import { fits } from "../prompts";
import { SQUARE } from "./map/TownMap";

type Way = "once" | "twice" | "two-doors" | "own-door";

export function ways(prompt: Prompt): [Way, Choice][] {
  const moves = prompt.choices.filter(({ action }) => action !== "pass");
  const wayOf = (choice: Choice): Way => {
    if (choice.then.length) return "two-doors";
    if (!choice.max) return "own-door";
    return choice === moves.find(({ max }) => max) ? "once" : "twice";
  };
  return moves.map((choice) => [wayOf(choice), choice]);
}

/** The last two knocks are kept, and a third on the same door starts again. */
export function withKnock(knocks: string[], place: string): string[] {
  if (place === SQUARE || knocks.includes(SQUARE)) return [place];
  return knocks.length === 2 && knocks.every((knock) => knock === place) ? [] : [...knocks.slice(-1), place];
}

/** The order that these knocks give, if it is allowed. */
export function orderOf(prompt: Prompt, knocks: string[], home: string): [string, string[]] | null {
  const offered = new Map(ways(prompt));
  const last = knocks.at(-1) ?? SQUARE;
  const meant: [boolean, Way, string[]][] = [
    [true, "two-doors", knocks],
    [last === home, "own-door", []],
    [knocks.length === 2 && knocks[0] === last, "twice", [last]],
    [true, "once", [last]],
  ];
  const [, way, targets = []] = meant.find(([knocked, way]) => knocked && offered.has(way)) ?? [];
  const choice = way && offered.get(way);
  if (last === SQUARE || !choice) return ["pass", []];
  return fits(choice, targets) ? [choice.action, targets] : null;
}
