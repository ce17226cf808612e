const MOST_GAMES_KEPT = 12;

/** By game and then by name, with the game that was last written to at the end. */
export type Drafts<T> = Record<string, Record<string, T>>;

export function withDraft<T>(all: Drafts<T>, game: string, name: string, value: T): Drafts<T> {
  const { [game]: own, ...others } = all;
  const recent = Object.entries(others).slice(1 - MOST_GAMES_KEPT);
  return Object.fromEntries([...recent, [game, { ...own, [name]: value }]]);
}
