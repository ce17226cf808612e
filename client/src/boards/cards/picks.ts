/** What a pick at night comes to. All of it is for the held panel alone. */

import { fits } from "../../room/prompts";
import type { Choice } from "../../wire";

const MOST_PICKS = 2;

/** The same for every task: a tap picks a card or lets it go, and a third pick takes the first one's place. */
export const withTap = (picks: string[], place: string): string[] =>
  picks.includes(place) ? picks.filter((other) => other !== place) : [...picks, place].slice(-MOST_PICKS);

export const choiceFor = (choices: Choice[], picks: string[]): Choice | undefined =>
  choices.find((choice) => !choice.aside && fits(choice, picks));

/** Why no choice takes these picks, with the places that are at fault. */
export function misfit(choices: Choice[], picks: string[]): [reason: string, ...places: string[]] {
  const barred = picks.filter((pick) => !choices.some(({ options }) => options.includes(pick)));
  if (barred.length) return ["barred", ...barred];
  const nearest = choices.find(({ options }) => picks.every((pick) => options.includes(pick)));
  if (!nearest) return ["mixed", ...picks];
  return [picks.length > nearest.max ? "too-many" : "too-few"];
}
