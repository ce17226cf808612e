/** Fits the name under each house: in full if there is room, and never the same as another's. */

import type { Point } from "../../../parts/geometry";
import type { Measure } from "../../../text/measure";
import { fitName, wrap } from "../../../text/names";
import type { TownLayout } from "./layout";

export interface NameLabel {
  lines: string[];
  /** The font size, in pixels. */
  size: number;
  /** How far it lies to the right of its house's middle. */
  shift: number;
}

const SMALLEST_FONT = 11;
/** In ems: a label's padding on both sides, plus the gap to the next label. */
export const MARGINS = 0.7;
/** In ems: the least height of a plot that has room for a second line. */
const TWO_LINES = 5;

/** The free span under a house: its plot, and on as far as the square or halfway to a neighbour. */
function freeSpan({ width, plot, houses, square }: TownLayout, house: Point): [number, number] {
  const isLevel = ({ y }: Point, height: number) => Math.abs(y - house.y) < (height + plot.height) / 2 - 1;
  const bounds = houses
    .filter((other) => other !== house && isLevel(other, plot.height))
    .map(({ x }) => (x + house.x) / 2);
  const aside = Math.abs(house.x - square.x) > square.width / 2;
  if (aside && isLevel(square, square.height))
    bounds.push(square.x - square.width / 2, square.x + square.width / 2);
  const left = Math.max(0, house.x - plot.width, ...bounds.filter((x) => x < house.x));
  const right = Math.min(width, house.x + plot.width, ...bounds.filter((x) => x > house.x));
  return [Math.min(left, house.x - plot.width / 2), Math.max(right, house.x + plot.width / 2)];
}

/** `largest` is the map's font size. A name shrinks a little, or takes a second line, before it is cut. */
export function nameLabels(
  names: (string | undefined)[],
  town: TownLayout,
  largest: number,
  measure: Measure,
) {
  const everybody = names.flatMap((name) => name ?? []);
  const smallest = Math.max(SMALLEST_FONT, largest * 0.7);
  const widthOf = (text: string) => measure(text) + MARGINS;
  return town.houses.map((house, index): NameLabel | undefined => {
    const name = names[index];
    if (!name) return undefined;
    const [left, right] = freeSpan(town, house);
    const laid = (text: string, size: number) => {
      const lines = wrap(text, (right - left) / size, widthOf);
      const half = (Math.max(...lines.map(widthOf)) * size) / 2;
      if (2 * half > right - left || lines.length > (town.plot.height / size >= TWO_LINES ? 2 : 1))
        return undefined;
      return { lines, size, shift: Math.min(Math.max(house.x, left + half), right - half) - house.x };
    };
    for (let size = largest; size > smallest; size--) {
      const label = laid(name, size);
      if (label) return label;
    }
    const text = fitName(name, everybody, (text) => Boolean(laid(text, smallest)));
    return laid(text, smallest) ?? { lines: [text], size: smallest, shift: 0 };
  });
}
