import { mark, marks } from "../net/marks";
import type { View } from "../wire";

/** The public lists, of which one was drawn in secret. Most games have none. */
export const variantsOf = (game: View): string[][] =>
  Object.values(marks(game, "variant")).map((list = []) => list);

/** The roles that may be in a game, each as many times as any of its public lists has it. */
export function listedRoles(game: View): string[] {
  const lists = [mark(game, "deck"), ...variantsOf(game)];
  return [...new Set(lists.flat())].flatMap((role) =>
    lists
      .map((list) => list.filter((it) => it === role))
      .reduce((most, it) => (it.length > most.length ? it : most)),
  );
}
