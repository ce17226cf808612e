/**
 * At night everybody taps faces in the same way, and then chooses in private what the taps are for. So no
 * open screen shows a menu of moves, and no slip of the thumb gives an order.
 */
import { fits, kindOf } from "../../room/prompts";
import type { Choice, Prompt } from "../../wire";

export interface Order {
  choice: Choice;
  targets: string[];
}

/** Adds a tap. The last two different faces are kept, for a move that has two targets. */
export const withTap = (taps: string[], seat: string): string[] =>
  seat === taps.at(-1) ? taps : [...taps.slice(-1), seat];

export const takesTwo = (choice: Choice): boolean => choice.min > 1 || choice.then.length > 0;

/** The choices that faces can make. Any others are left to the general picker. */
export const faceChoices = (prompt: Prompt): Choice[] =>
  prompt.choices.filter(
    (it) => kindOf(it) === "move" && it.table === "who" && it.max > 0 && !it.text && !it.aside,
  );

function targetsFor(choice: Choice, taps: string[]): string[] {
  const [first = "", last = first] = taps;
  if (takesTwo(choice)) return [first, last];
  // A move with only one possible target needs no aim, and a cover pick may land anywhere.
  const aimless = choice.options.length === 1 || (choice.cover && !choice.options.includes(last));
  return aimless ? choice.options.slice(0, 1) : [last];
}

/** The orders that these taps can give, the moves that they can't make, and the way to do nothing. */
export function ordersFor(prompt: Prompt, taps: string[]) {
  const all = faceChoices(prompt).map((choice): Order => ({ choice, targets: targetsFor(choice, taps) }));
  const moves = all.filter(({ choice }) => !choice.cover);
  // One action may be offered as two choices, of which either will do.
  const once = (orders: Order[]) => [...new Map(orders.map((it) => [it.choice.action, it])).values()];
  const possible = once(moves.filter(({ choice, targets }) => fits(choice, targets)));
  const misfits = once(
    moves.filter((it) => !possible.some(({ choice }) => choice.action === it.choice.action)),
  );
  return { possible, misfits, cover: all.find(({ choice }) => choice.cover) };
}
