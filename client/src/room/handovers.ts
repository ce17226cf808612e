/** Who held each seat in the past. What a leaver did stays under their name. */
import type { Entries } from "../text/template";
import type { View } from "../wire";

/** The leavers who still held their seats at this index of the journal (`told`) or of the vote history. */
export function namesAt(game: View, list: "told" | "votes", index: number): Entries {
  const later = game.handovers.filter((handover) => index < handover[list]);
  return Object.fromEntries(later.reverse().map(({ seat, leaver }) => [seat, leaver]));
}

/** Those who held a seat before its present player, the earliest first. */
export const leaversOf = (game: View, seat: string | null): string[] =>
  game.handovers.filter((handover) => handover.seat === seat).map(({ leaver }) => leaver);
