/** Reads the marks in a view. `docs/views.md` lists them, and says who is sent each. */
import { MARK_DEFAULTS, type Marks, type TableMark } from "../vocabulary";
import type { View } from "../wire";

/** A name that two families of rules declare differently is written `<family>/<name>`. */
export const withoutFamily = (name: string): string => name.slice(name.indexOf("/") + 1);

/** A mark's value at each place where this viewer has been sent one. */
export function marks<Name extends keyof Marks>(game: View, name: Name) {
  return (game.marks[withoutFamily(name)] ?? {}) as Partial<Record<string, Marks[Name]>>;
}

type Place<Name> = Name extends TableMark ? [] : [place: string | null | undefined];

/** A mark's value at one place, or else its default. A mark that belongs to the whole table takes no place. */
export function mark<Name extends keyof Marks>(game: View, name: Name, ...place: Place<Name>): Marks[Name] {
  return marks(game, name)[place.length ? (place[0] ?? "") : "table"] ?? MARK_DEFAULTS[name];
}
