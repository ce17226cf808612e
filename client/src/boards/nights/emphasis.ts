/** Which facts stand out, in a game's story and in a moderator's preview of a night. */
import { type FactKind, isFact } from "../../net/facts";
import type { Fact } from "../../text/words";

const DEATHS: FactKind[] = [
  "killed",
  "killed-by-own-attack",
  "slain",
  "removed",
  "died",
  "died-with-cover",
  "died-by-bomb",
  "died-by-vote",
  "died-by-shot",
  "died-of-grief",
];

const AMENDMENTS: FactKind[] = [
  "amended-order",
  "amended-spare",
  "amended-slay",
  "amended-withhold",
  "amended-rewrite",
  "amended-undo",
  "many-nights/spared",
  "granted",
];

/** Deaths and a moderator's amendments are highlighted, and orders that did nothing are dimmed. */
export function emphasisOf(fact: Fact): "death" | "amended" | "idle" | undefined {
  if (isFact(fact, "idle-order")) return "idle";
  if (isFact(fact, ...DEATHS)) return "death";
  return isFact(fact, ...AMENDMENTS) ? "amended" : undefined;
}

export const idleLast = (one: Fact, other: Fact) =>
  Number(emphasisOf(one) === "idle") - Number(emphasisOf(other) === "idle");
