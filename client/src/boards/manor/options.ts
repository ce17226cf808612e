/** Manor's set-up, as `rules/manor/options.py` has it. */
export interface ManorOptions {
  day_seconds: number;
  night_seconds: number;
  shortest_day: number | null;
  review_seconds: number | null;
  twilight: string | null;
  zone: string;
  wolves: number | null;
  stalemate: number;
  typed_votes: string;
  theme: { place: string | null; narrator: string | null } & Record<ThemeTable, Record<string, string>>;
  ties: Record<string, string>;
  in_play: string[];
}

export type ThemeTable = "categories" | "cards" | "roles";

export interface FormProps {
  options: ManorOptions;
  /** Resolves with the server's receipt, or with null if it refused. */
  change(patch: Partial<ManorOptions>): Promise<unknown>;
}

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
