/** Matches the cards picked at night to a choice. The result may be shown only in the held panel. */

import { fits, togglePick } from "../../room/prompts";
import type { Choice } from "../../wire";

const MOST_PICKS = 2;

/** A tap picks or unpicks a card, whatever the task. A third pick replaces the first. */
export const withTap = (picks: string[], place: string): string[] => togglePick(picks, place, MOST_PICKS);

/** Whether tapping cards can make this choice. */
export const isTappable = ({ aside, table, text, min, max, then }: Choice): boolean =>
  !aside && !text && table === "who" && max > 0 && min + Math.sign(then.length) <= MOST_PICKS;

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
