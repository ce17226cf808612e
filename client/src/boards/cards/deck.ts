import { mark } from "../../net/marks";
import type { View } from "../../wire";

/** Every card on the table: the deck, and any that is laid out beside it. */
export const cardsInPlay = (game: View): string[] => [...mark(game, "deck"), ...mark(game, "spare")];
