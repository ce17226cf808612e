/** Puts a game's days and nights in order. The deal is turn 0, and each day or night is one more turn. */
import { rulebook } from "../../net/rulebook";
import type { Told, View } from "../../wire";

const isNight = (phase: string) => rulebook().guide.night_phases.includes(phase);

export function turnsOf(game: View) {
  // Every day and night ends with an announcement, so the journal shows which came first.
  const nightFirst = isNight(game.journal.find(({ phase }) => phase)?.phase ?? game.phase.name);
  const turnOf = ({ phase, day }: Pick<Told, "phase" | "day">) =>
    phase ? day * 2 - Number(isNight(phase) === nightFirst) : 0;
  return {
    /** Night 1 comes before Day 1. */
    nightFirst,
    turnOf,
    turnOfDay: (day: number) => day * 2 - Number(!nightFirst),
    now: turnOf({ phase: game.phase.name, day: game.phase.day }),
  };
}
