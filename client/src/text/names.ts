/** Fitting a name into a tight spot. */

export const longestWord = (name: string) => Math.max(...name.split(" ").map((word) => word.length));

/** For a place with room for so many letters: the first name, unless it would read like somebody else's. */
export function shortName(name: string, everybody: string[], letters: number): string {
  const words = name.split(" ");
  const [first = name] = words;
  if (name.length <= letters || words.length === 1) return name;
  const seen = first.slice(0, letters - 1);
  if (!everybody.some((other) => other !== name && other.startsWith(seen))) return first;
  const initials = words.slice(0, -1).map(([initial]) => `${initial}.`);
  return `${initials.join("")} ${words.at(-1)}`;
}
