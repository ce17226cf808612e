/** Shortens names to fit a small space, so that no two read the same. */

export const longestWord = (name: string) => Math.max(...name.split(" ").map((word) => word.length));

const GAP = "…";

export const graphemes = (text: string): string[] =>
  Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment) : [...text];

/** Whether a name that has been cut, with anything at all in its gaps, could be this one. */
function couldBe(cut: string, name: string): boolean {
  const [head = "", ...pieces] = cut.toLowerCase().split(GAP);
  const tail = pieces.pop() ?? "";
  const whole = name.toLowerCase();
  const between = whole.slice(head.length, whole.length - tail.length);
  return whole.startsWith(head) && whole.endsWith(tail) && pieces.every((piece) => between.includes(piece));
}

/** Ways to shorten a name, the most readable first: at its end, or around where it differs from the others. */
function* cuts(name: string, others: string[]): Generator<string> {
  const all = graphemes(name);
  const piece = (from: number, to?: number) => all.slice(from, to).join("").trim();
  const parting = all.findIndex((_, at) => !others.some((other) => couldBe(piece(0, at + 1) + GAP, other)));
  for (let kept = all.length - 1; kept > 1; kept--) yield piece(0, kept) + GAP;
  for (let kept = all.length - 1; kept > 1; kept--) {
    for (let head = Math.ceil(kept / 2); head > 0; head--) {
      const rest = kept - head;
      const from = Math.min(parting, all.length - rest);
      if (from > head)
        yield piece(0, head) + GAP + piece(from, from + rest) + (from + rest < all.length ? GAP : "");
    }
  }
}

/** The whole name if it fits, and else the most of it that fits and can be nobody else's. */
export function fitName(name: string, everybody: string[], fits: (text: string) => boolean): string {
  if (fits(name)) return name;
  const others = everybody.filter((other) => other !== name);
  for (const cut of cuts(name, others)) {
    if (fits(cut) && !others.some((other) => couldBe(cut, other))) return cut;
  }
  // Some names differ in nothing that there is room for, so the seat's number tells them apart.
  const number = everybody.indexOf(name) + 1;
  return [...cuts(name, [])].map((cut) => `${number} ${cut}`).find(fits) ?? `${number}`;
}

/** A text broken between words into lines no wider than `room`, but for a word that is wider by itself. */
export function wrap(text: string, room: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Shortens a name to about so many letters: the first name, unless that reads like somebody else's. */
export function shortName(name: string, everybody: string[], letters: number): string {
  if (name.length <= letters) return name;
  const [first = name] = name.split(" ");
  const seen = first.slice(0, letters - 1) + GAP;
  if (!everybody.some((other) => other !== name && couldBe(seen, other))) return first;
  return fitName(name, everybody, (text) => graphemes(text).length <= letters);
}
