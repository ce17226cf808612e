/** The cards and their names together: each name gets all the room that the table can spare. */

import type { Measure } from "../../text/measure";
import { fitName, wrap } from "../../text/names";
import {
  type Arrangement,
  arrange,
  CARD_HEIGHT,
  labelHeight,
  type Spot,
  type Stage,
  typeSize,
} from "./arrange";

export interface Plate {
  lines: string[];
  /** How far it lies to the right of its card's middle. */
  shift: number;
  whole: boolean;
}

/** In ems: a plate's padding on both sides, and a hair between it and the next. */
const MARGINS = 0.85;

/** The free stretch under a card. `reach` says how far each other plate may come from its own card's middle. */
function stretch(spot: Spot, spots: Spot[], stage: Stage, lines: number, reach: (other: Spot) => number) {
  const foot = ({ y, card }: Spot) => y + (card * CARD_HEIGHT) / 2;
  const height = labelHeight(spot.card, stage.rem, lines);
  let [left, right] = [0, stage.width];
  for (const other of spots) {
    const top = foot(other) - other.card * CARD_HEIGHT;
    if (other === spot || top >= foot(spot) + height || foot(other) + height <= foot(spot)) continue;
    const apart = Math.abs(other.x - spot.x);
    const level = Math.abs(foot(other) - foot(spot)) < height;
    const taken = Math.max(other.card / 2, level ? Math.min(apart / 2, reach(other)) : 0);
    const free = Math.max(spot.room / 2, apart - taken);
    if (other.x < spot.x) left = Math.max(left, spot.x - free);
    else right = Math.min(right, spot.x + free);
  }
  return { left, right };
}

function plated(names: string[], layout: Arrangement, stage: Stage, lines: number, ruler: Measure) {
  const { spots } = layout;
  const widthAt = (spot: Spot, text = "") => (ruler(text) + MARGINS) * typeSize(spot.card, stage.rem);
  // A short name leaves the rest of its room to its neighbours.
  const reach = (spot: Spot) => {
    const width = widthAt(spot, names[spots.indexOf(spot)]);
    return width <= spot.room ? width / 2 : Number.POSITIVE_INFINITY;
  };
  const plates = spots.slice(0, names.length).map((spot, seat): Plate => {
    const name = names[seat] ?? "";
    const { left, right } = stretch(spot, spots, stage, lines, reach);
    const widthOf = (text: string) => widthAt(spot, text);
    const broken = (text: string) => wrap(text, right - left, widthOf);
    const widest = (text: string) => Math.max(...broken(text).map(widthOf));
    const text = fitName(name, names, (text) => broken(text).length <= lines && widest(text) <= right - left);
    const half = widest(text) / 2;
    const shift = Math.min(Math.max(spot.x, left + half), right - half) - spot.x;
    return { lines: broken(text), shift, whole: text === name };
  });
  return { ...layout, plates };
}

/** Names take a second line if that shows more of them, unless it would make the table scroll. */
export function seating(names: string[], centre: number, stage: Stage, ruler: Measure) {
  const withLines = (lines: number) =>
    plated(names, arrange(names.length, centre, stage, lines), stage, lines, ruler);
  const shown = ({ plates }: { plates: Plate[] }) => plates.flatMap(({ lines }) => lines).join(" ").length;
  const single = withLines(1);
  if (single.plates.every(({ whole }) => whole)) return single;
  const double = withLines(2);
  return double.height <= stage.height && shown(double) > shown(single) ? double : single;
}
