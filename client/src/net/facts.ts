/** Reads facts by their declared kinds and field names. On the wire a fact is a flat list of strings. */
import type { Fact } from "../text/words";
import { FACT_FIELDS, type Facts, type TaskKind } from "../vocabulary";
import type { Prompt } from "../wire";
import { withoutFamily } from "./marks";

export type FactKind = keyof Facts;

export const isFact = (fact: Fact, ...kinds: FactKind[]): boolean =>
  kinds.some((kind) => fact[0] === withoutFamily(kind));

export const isTask = (prompt: Prompt, kind: TaskKind): boolean => prompt.task[0] === kind;

/** The fields of a fact, if it is of one of these kinds. */
export function readFact<Kind extends FactKind>(fact: Fact, ...kinds: Kind[]): Facts[Kind] | undefined {
  const kind = kinds.find((kind) => isFact(fact, kind));
  if (!kind) return undefined;
  const fields = Object.entries(FACT_FIELDS[kind]).map(([name, type], index) => {
    const values = fact.slice(index + 1);
    return [name, type === "list" ? values : type === "number" ? Number(values[0]) : values[0]];
  });
  return Object.fromEntries(fields);
}

/** The fields of each of the facts that is of one of these kinds. */
export const readFacts = <Kind extends FactKind>(facts: Fact[], ...kinds: Kind[]): Facts[Kind][] =>
  facts.flatMap((fact) => readFact(fact, ...kinds) ?? []);
