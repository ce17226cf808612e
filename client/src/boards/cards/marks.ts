import type { View } from "../../wire";

type Marks<Value> = Partial<Record<string, Value>>;

/** The marks that the one-night rules show to this viewer. */
export function marks(game: View) {
  const all = <Value>(mark: string) => (game.marks[mark] ?? {}) as Marks<Value>;
  return {
    /** Every card on the table: the deck, and any that is laid out beside it. */
    cards: [...(all<string[]>("deck").table ?? []), ...(all<string[]>("spare").table ?? [])],
    centre: all<string[]>("centre").table ?? [],
    dealt: all<string>("dealt")[game.seat ?? ""],
    missed: all<boolean>("missed")[game.seat ?? ""],
    ready: all<boolean>("ready"),
    claims: all<string[]>("claims"),
    revealed: all<string>("revealed"),
    votes: all<string>("vote"),
  };
}
