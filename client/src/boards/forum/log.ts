/** What a player did and was told, with one page for each day or night. */
import { type FactKind, isFact } from "../../net/facts";
import type { Fact } from "../../text/words";
import type { View } from "../../wire";
import { turnsOf } from "./turns";

export interface LogPage {
  turn: number;
  chapter: Fact;
  facts: Fact[];
  /** Once a night is over: that the player gave no order, or that their order taught them nothing. */
  remark: "no-order" | "silence" | null;
}

/** Each says that the player had an order, whoever gave it. */
const ORDERS: FactKind[] = ["order", "forced-kill", "order-changed", "order-changed-to", "order-explained"];

/** The latest page comes first. */
export function logPages(game: View): LogPage[] {
  const { turnOf, now, nightFirst } = turnsOf(game);
  const own = game.journal.filter(({ seat }) => seat === game.seat);
  const death = game.journal.find(
    ({ seat, fact }) => !seat && isFact(fact, "died", "died-as") && fact[1] === game.seat,
  );
  const lastLived = death ? turnOf(death) : now;
  const pages = Array.from({ length: now + 1 }, (_, turn): LogPage => {
    const facts = own.filter((told) => turnOf(told) === turn).map(({ fact }) => fact);
    const part = !turn ? "deal" : turn % 2 === Number(nightFirst) ? "night" : "day";
    const chapter = [`chapter-${part}`, String(Math.ceil(turn / 2))];
    const over = part === "night" && turn <= lastLived && (turn < now || game.ending !== null);
    const acted = facts.some((fact) => isFact(fact, ...ORDERS));
    const silent = facts.every((fact) => isFact(fact, "order"));
    return { turn, chapter, facts, remark: !over ? null : !acted ? "no-order" : silent ? "silence" : null };
  });
  return pages.filter(({ facts, remark }) => facts.length || remark).reverse();
}
