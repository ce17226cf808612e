/** What a player can rule out about their own card and role, and why. */
import { rulebook } from "../../net/rulebook";
import type { View } from "../../wire";
import { listed, marked } from "../nights/seats";

export interface Clue {
  id: string;
  /** Why it is crossed off, if it is. */
  struck: "gathered" | "shown" | "wolves" | null;
}

export function clues(game: View): { cards: Clue[]; roles: Clue[] } {
  const { guide } = rulebook();
  const seat = game.seat ?? "";
  const category = marked(game, "category")[seat];
  const holders = marked(game, "holder");
  const cards = guide.cards
    .filter((card) => !category || card.category === category)
    .map(({ id }): Clue => {
      if (listed(game, "not-cards", seat).includes(id)) return { id, struck: "gathered" };
      const own = marked(game, "card")[seat];
      return { id, struck: (own ? own !== id : holders[id]) ? "shown" : null };
    });
  const possible = cards.filter(({ struck }) => !struck).map(({ id }) => id);
  const elsewhere = Object.entries(marked(game, "face-up")).flatMap(([card, role]) =>
    possible.includes(card) ? [] : role,
  );
  const roles = guide.roles.map(({ id, team, most }): Clue => {
    if (listed(game, "not-roles", seat).includes(id)) return { id, struck: "gathered" };
    if (most === 1 && elsewhere.includes(id)) return { id, struck: "shown" };
    return { id, struck: team === "wolves" ? "wolves" : null };
  });
  return { cards, roles };
}
