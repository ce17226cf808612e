/** Manor's set-up, as `rules/manor/options.py` has it. */
import type { PostOptions } from "../forum/setup/PostFields";
import type { FormProps } from "../nights/setup/form";

export interface ManorOptions extends PostOptions {
  wolves: number | null;
  stalemate: number;
  theme: { place: string | null; narrator: string | null } & Record<ThemeTable, Record<string, string>>;
  ties: Record<string, string>;
  in_play: string[];
}

export type ThemeTable = "categories" | "cards" | "roles";

export type ManorForm = FormProps<ManorOptions>;

/** Copies a table with one entry set. A blank value removes the entry. */
export function withEntry(table: Record<string, string>, key: string, value: string) {
  const { [key]: _, ...others } = table;
  return value.trim() ? { ...others, [key]: value } : others;
}

/** Whether the host has put names or fixed cards into the set-up, which would take a while to put back. */
export function hasCustomisations({
  theme: { place, narrator, ...tables },
  ties,
  in_play,
}: ManorOptions): boolean {
  return (
    Boolean(place || narrator) ||
    [...Object.values(tables), ties, in_play].some((it) => Object.keys(it).length)
  );
}
