/** `tsc` fails if any line under `@ts-expect-error` is accepted, or if any other line is not. */
import type { Fact } from "../text/words";
import type { Prompt, View } from "../wire";
import { isFact, isTask, readFact } from "./facts";
import { mark, marks } from "./marks";

declare const game: View;
declare const fact: Fact;
declare const prompt: Prompt;

mark(game, "dead", "s1") satisfies boolean;
mark(game, "deck") satisfies string[];
marks(game, "uses").s1 satisfies number | undefined;
// @ts-expect-error: the mark is misspelt.
mark(game, "daed", "s1");
// @ts-expect-error: the mark is misspelt.
marks(game, "usess");
// @ts-expect-error: the mark is a flag.
mark(game, "dead", "s1") satisfies string;
// @ts-expect-error: the mark is on a seat.
mark(game, "dead");
// @ts-expect-error: the mark is on the table.
mark(game, "deck", "s1");

readFact(fact, "died")?.player satisfies string | undefined;
isTask(prompt, "moderate");
// @ts-expect-error: the kind is misspelt.
isFact(fact, "deid");
// @ts-expect-error: the kind has no such field.
readFact(fact, "died")?.killer;
// @ts-expect-error: the field is a list.
readFact(fact, "accused")?.players satisfies string | undefined;
// @ts-expect-error: two families declare this kind, with different fields.
readFact(fact, "voted-out");
// @ts-expect-error: the task is misspelt.
isTask(prompt, "moderat");
