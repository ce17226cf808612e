/** Lays out the cards and their names, giving each name as much room as the table can spare. */

import type { Measure } from "../../text/measure";
import { fitName, wrap } from "../../text/names";
import {
  type Arrangement,
  arrange,
  CARD_HEIGHT,
  fontSizeFor,
  labelHeight,
  type Spot,
  type Stage,
} from "./arrange";

export interface NameLabel {
  lines: string[];
  /** How far it lies to the right of its card's middle. */
  shift: number;
  whole: boolean;
}

/** In ems: a label's padding on both sides, plus the gap to the next label. */
const MARGINS = 0.85;

/** The free span under a card. `reach` is how far another label may extend from its card's middle. */
function freeSpan(spot: Spot, spots: Spot[], stage: Stage, lines: number, reach: (other: Spot) => number) {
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

function withLabels(names: string[], layout: Arrangement, stage: Stage, lines: number, measure: Measure) {
  const { spots } = layout;
  const widthAt = (spot: Spot, text = "") => (measure(text) + MARGINS) * fontSizeFor(spot.card, stage.rem);
  // A short name leaves the rest of its room to its neighbours.
  const reach = (spot: Spot) => {
    const width = widthAt(spot, names[spots.indexOf(spot)]);
    return width <= spot.room ? width / 2 : Number.POSITIVE_INFINITY;
  };
  const labels = spots.slice(0, names.length).map((spot, seat): NameLabel => {
    const name = names[seat] ?? "";
    const { left, right } = freeSpan(spot, spots, stage, lines, reach);
    const widthOf = (text: string) => widthAt(spot, text);
    const broken = (text: string) => wrap(text, right - left, widthOf);
    const widest = (text: string) => Math.max(...broken(text).map(widthOf));
    const text = fitName(name, names, (text) => broken(text).length <= lines && widest(text) <= right - left);
    const half = widest(text) / 2;
    const shift = Math.min(Math.max(spot.x, left + half), right - half) - spot.x;
    return { lines: broken(text), shift, whole: text === name };
  });
  return { ...layout, labels };
}

/** Names take a second line if that shows more of them, unless it would make the table scroll. */
export function seating(names: string[], centre: number, stage: Stage, measure: Measure) {
  const withLines = (lines: number) =>
    withLabels(names, arrange(names.length, centre, stage, lines), stage, lines, measure);
  const shown = ({ labels }: { labels: NameLabel[] }) =>
    labels.flatMap(({ lines }) => lines).join(" ").length;
  const single = withLines(1);
  if (single.labels.every(({ whole }) => whole)) return single;
  const double = withLines(2);
  return double.height <= stage.height && shown(double) > shown(single) ? double : single;
}
