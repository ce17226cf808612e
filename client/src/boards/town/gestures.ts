/**
 * At night everybody only knocks on doors, so that no phone shows a menu of moves. A prompt's choices
 * are each given a way of knocking, which only the held task explains. No way repeats a door, so a
 * thumb that taps twice gives the same order as one that taps once.
 */

import { fits } from "../../room/prompts";
import type { Move } from "../../room/secretMove";
import type { Choice, Prompt } from "../../wire";

export const SQUARE = "square";

type Way = "once" | "home-first" | "two-doors" | "own-door";

export function ways(prompt: Prompt): [Way, Choice][] {
  const moves = prompt.choices.filter(({ action }) => action !== "pass");
  const wayOf = (choice: Choice): Way => {
    if (choice.then.length) return "two-doors";
    if (!choice.max) return "own-door";
    return choice === moves.find(({ max }) => max) ? "once" : "home-first";
  };
  return moves.map((choice) => [wayOf(choice), choice]);
}

/** The last two different doors are kept, and a knock in the square starts again. */
export function withKnock(knocks: string[], place: string): string[] {
  if (place === knocks.at(-1)) return knocks;
  return place === SQUARE || knocks.includes(SQUARE) ? [place] : [...knocks.slice(-1), place];
}

/** What some knocks come to: an order, or one that is not allowed because of the door `misfit`. */
export function readKnocks(prompt: Prompt, knocks: string[], home: string): { move: Move; misfit?: string } {
  const offered = new Map(ways(prompt).filter(([, { cover }]) => !cover));
  const [first = SQUARE, last = first] = knocks;
  const meant: [boolean, Way, string[]][] = [
    [true, "two-doors", [first, last]],
    [last === home, "own-door", []],
    [first === home, "home-first", [last]],
    [true, "once", [last]],
  ];
  const [, way, targets = []] = meant.find(([knocked, way]) => knocked && offered.has(way)) ?? [];
  const choice = way && offered.get(way);
  if (last === SQUARE || !choice) return { move: ["pass", []] };
  const move: Move = [choice.action, targets];
  if (fits(choice, targets)) return { move };
  return { move, misfit: targets.slice(0, 1).find((door) => !choice.options.includes(door)) ?? last };
}
