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
  theme: { place: string | null; narrator: string | null } & Record<ThemeTable, Record<string, string>>;
  ties: Record<string, string>;
  in_play: string[];
}

export type ThemeTable = "categories" | "cards" | "roles";

export interface Form {
  options: ManorOptions;
  change(patch: Partial<ManorOptions>): void;
}

/** A table with one entry set or, when it is blank, taken out. */
export function withEntry(table: Record<string, string>, key: string, value: string) {
  const { [key]: _, ...others } = table;
  return value.trim() ? { ...others, [key]: value } : others;
}
