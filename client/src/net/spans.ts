/** Sets of post numbers, as runs from a first to a last. */
export type Span = [first: number, last: number];

/** The same numbers, in spans that are in order and don't touch. */
export function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const [first, last] of [...spans].sort(([one], [other]) => one - other)) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else if (first <= last) joined.push([first, last]);
  }
  return joined;
}

export const spansHold = (spans: Span[], number: number): boolean =>
  spans.some(([first, last]) => first <= number && number <= last);

/** How many of the numbers up to `most` are in these joined spans. */
export const countSpans = (spans: Span[], most: number): number =>
  spans.reduce((sum, [first, last]) => sum + Math.max(0, Math.min(last, most) - first + 1), 0);

/** The numbers up to `most` that are not in these joined spans. */
export function gapsIn(spans: Span[], most: number): Span[] {
  const starts = [1, ...spans.map(([, last]) => last + 1)];
  return joinSpans(starts.map((start, at) => [start, Math.min(most, (spans[at]?.[0] ?? most + 1) - 1)]));
}
