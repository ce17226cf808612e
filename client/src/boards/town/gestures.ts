/**
 * At night everybody only taps doors, so that no phone shows a menu of moves. Each choice of a prompt gets a
 * gesture, which only the held panel explains. No gesture repeats a door, so an accidental double tap gives
 * the same order as a single one.
 */

import { fits, kindOf, PASS } from "../../room/prompts";
import type { Move } from "../../room/secretMove";
import type { Choice, Prompt } from "../../wire";

export const SQUARE = "square";

type Gesture = "once" | "home-first" | "two-doors" | "own-door";

function gestureFor(choice: Choice, taken: Map<Gesture, Choice>): Gesture {
  if (choice.then.length) return "two-doors";
  if (!choice.max) return "own-door";
  return taken.has("once") ? "home-first" : "once";
}

/** The choices that tapping doors can make, by their gestures. Any others are left to the general picker. */
export function gestures(prompt: Prompt): Map<Gesture, Choice> {
  const taken = new Map<Gesture, Choice>();
  for (const choice of prompt.choices) {
    if (kindOf(choice) === "pass" || choice.aside || choice.text || choice.table !== "who" || choice.min > 1)
      continue;
    const gesture = gestureFor(choice, taken);
    if (!taken.has(gesture)) taken.set(gesture, choice);
  }
  return taken;
}

/** Adds a tap. The last two different doors are kept, and a tap on the square starts again. */
export function withTap(taps: string[], place: string): string[] {
  if (place === taps.at(-1)) return taps;
  return place === SQUARE || taps.includes(SQUARE) ? [place] : [...taps.slice(-1), place];
}

/** The order that these taps give. If it is not allowed, `misfit` is the door that is at fault. */
export function readTaps(prompt: Prompt, taps: string[], home: string): { move: Move; misfit?: string } {
  const offered = new Map([...gestures(prompt)].filter(([, { cover }]) => !cover));
  const [first = SQUARE, last = first] = taps;
  const meant: [boolean, Gesture, string[]][] = [
    [true, "two-doors", [first, last]],
    [last === home, "own-door", []],
    [first === home, "home-first", [last]],
    [true, "once", [last]],
  ];
  const [, gesture, targets = []] = meant.find(([tapped, gesture]) => tapped && offered.has(gesture)) ?? [];
  const choice = gesture && offered.get(gesture);
  if (last === SQUARE || !choice) return { move: [PASS, []] };
  const move: Move = [choice.action, targets];
  if (fits(choice, targets)) return { move };
  return { move, misfit: targets.slice(0, 1).find((door) => !choice.options.includes(door)) ?? last };
}
