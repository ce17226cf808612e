/** The name under each house: all of it where there is room, and never the same as a neighbour's. */
import { fitName, wrap } from "../../../text/names";
import type { Ruler } from "../../../text/ruler";
import type { Size } from "./survey";

export interface Plate {
  lines: string[];
  /** Of its type, in pixels. */
  size: number;
}

const SMALLEST_TYPE = 11;
/** In ems: a plate's padding on both sides, and a hair between it and the next. */
export const MARGINS = 0.7;
/** In ems: a lower plot would have no room left for its house under a second line. */
const TWO_LINES = 5.5;

/** `largest` is the map's own size of type. A name shrinks a little, or takes a second line, before it is cut. */
export function plateOf(name: string, everybody: string[], plot: Size, largest: number, ruler: Ruler): Plate {
  const smallest = Math.max(SMALLEST_TYPE, largest * 0.7);
  const widthOf = (text: string) => ruler(text) + MARGINS;
  const laid = (text: string, size: number) => {
    const lines = wrap(text, plot.width / size, widthOf);
    const most = plot.height / size >= TWO_LINES ? 2 : 1;
    return lines.length <= most && lines.every((line) => widthOf(line) * size <= plot.width) && lines;
  };
  for (let size = largest; size > smallest; size--) {
    const lines = laid(name, size);
    if (lines) return { lines, size };
  }
  const text = fitName(name, everybody, (text) => Boolean(laid(text, smallest)));
  return { lines: laid(text, smallest) || [text], size: smallest };
}
