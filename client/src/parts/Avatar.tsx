import type { Entries } from "../text/template";

const GOLDEN_ANGLE = 137.5;

export const hueAt = (order: number): number => 38 + order * GOLDEN_ANGLE;

function initial(name: string): string {
  const first = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)][0]?.segment : [...name][0];
  return (first ?? "").toLocaleUpperCase();
}

/** A player's medallion. `order` is their place round the table, which gives neighbours unlike colours. */
export function Avatar({ name, order }: { name: string; order: number }) {
  const colour: Entries = order < 0 ? { "--depth": "0%" } : { "--hue": `${hueAt(order)}` };
  return <span class="avatar" style={colour} data-initial={initial(name)} aria-hidden="true" />;
}
