/** What a player did and was told, a day or a night to a page. */
import type { Fact } from "../../text/words";
import type { Told, View } from "../../wire";

export interface DiaryPage {
  chapter: Fact;
  facts: Fact[];
  /** What the facts leave unsaid, once the night is over. */
  remark: "no-order" | "silence" | null;
}

/** The deal is 0, Day 1 is 1, Night 1 is 2, and so on. */
const turnOf = ({ phase, day }: Pick<Told, "phase" | "day">) =>
  phase ? day * 2 - Number(phase === "day") : 0;

/** The latest page comes first. */
export function diary(game: View): DiaryPage[] {
  const own = game.journal.filter(({ seat }) => seat === game.seat);
  const now = turnOf({ phase: game.phase.name, day: game.phase.day });
  const death = game.journal.find(({ seat, fact }) => !seat && fact[0] === "died" && fact[1] === game.seat);
  const lastLived = death ? turnOf(death) : now;
  const pages = Array.from({ length: now + 1 }, (_, turn): DiaryPage => {
    const facts = own.filter((told) => turnOf(told) === turn).map(({ fact }) => fact);
    const hour = !turn ? "deal" : turn % 2 ? "day" : "night";
    const chapter = [`chapter-${hour}`, String(Math.ceil(turn / 2))];
    const over = hour === "night" && turn <= lastLived && (turn < now || game.ending !== null);
    const acted = facts.some(([kind]) => kind === "order" || kind === "forced-kill");
    const silent = facts.every(([kind]) => kind === "order");
    return { chapter, facts, remark: !over ? null : !acted ? "no-order" : silent ? "silence" : null };
  });
  return pages.filter(({ facts, remark }) => facts.length || remark).reverse();
}
