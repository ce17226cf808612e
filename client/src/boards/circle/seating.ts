/** Seats the faces in a ring, as large as the stage allows, or in rows if no ring has room for them. */
import { type Point, type Size, times } from "../../parts/geometry";
import { cellsApart, spaceEvenly, superellipse } from "../../parts/ring";

interface Seating {
  /** The middle of each seat. In a ring the first is at the bottom, and the rest follow clockwise. */
  spots: Point[];
  /** In pixels: a face's width, a name's font size, and the box that holds the two. */
  face: number;
  font: number;
  cell: Size;
  /** The room in the middle of a ring. Rows have none. */
  middle?: Size;
  /** How round the ring is: the radius of its corners, as a share of its size. */
  corner?: number;
}

/** In rems. */
const FACE = { largest: 5.5, comfortable: 2.6, smallestInRing: 2, smallest: 1.6 };
const COLUMN = 3.7;
const FONT = { largest: 1.1, smallest: 0.7 };
/** In ems: how much room a name is given. */
const NAME = { least: 5.4, most: 7.5 };
/** A ring starts as an ellipse, and grows squarer to seat more. */
const SQUARENESS = [2, 2.6, 4];
/** A ring may be this many times as wide as it is high, or as high as it is wide. */
const LONGEST = 1.45;

function sized(face: number, rem: number, name = NAME.least) {
  const font = Math.min(FONT.largest * rem, Math.max(FONT.smallest * rem, face * 0.25));
  return { face, font, cell: { width: Math.max(face * 1.3, font * name), height: face + font * 1.9 } };
}

/** The largest box round the origin that no seat reaches into. */
function middleOf(spots: Point[], cell: Size): Size {
  const boxes = spots.map(({ y }) => {
    const half = Math.abs(y) - cell.height / 2;
    const beside = spots.filter((spot) => Math.abs(spot.y) - cell.height / 2 < half - 1e-6);
    const reach = Math.min(half * LONGEST, ...beside.map(({ x }) => Math.abs(x) - cell.width / 2));
    return { width: Math.max(0, 2 * reach), height: Math.max(0, 2 * half) };
  });
  return boxes.reduce((best, box) => (box.width * box.height > best.width * best.height ? box : best));
}

function inRing(
  count: number,
  stage: Size,
  rem: number,
  name: number,
  smallest: number,
): Seating | undefined {
  const largest = Math.min(FACE.largest * rem, Math.min(stage.width, stage.height) / 5.2);
  for (let face = largest; face >= smallest * rem; face *= 0.95) {
    const { font, cell } = sized(face, rem, name);
    const [across, down] = [(stage.width - cell.width) / 2, (stage.height - cell.height) / 2];
    const radius = { x: Math.min(across, down * LONGEST), y: Math.min(down, across * LONGEST) };
    // A rounder ring is worth smaller faces, until they would be small.
    for (const squareness of face > FACE.comfortable * rem ? SQUARENESS.slice(0, 1) : SQUARENESS) {
      // A negative radius turns the loop, so that it starts at the bottom.
      const spots = spaceEvenly(superellipse({ x: -radius.x, y: -radius.y }, squareness), count, cell);
      if (spots.some((one) => spots.some((other) => one !== other && cellsApart(one, other, cell) < 1)))
        continue;
      const placed = spots.map(({ x, y }) => ({ x: x + stage.width / 2, y: y + stage.height / 2 }));
      return { spots: placed, face, font, cell, middle: middleOf(spots, cell), corner: 1 / squareness };
    }
  }
  return undefined;
}

/** The columns go by the width alone, so that no face changes its place when a phase shortens the stage. */
function inRows(count: number, stage: Size, rem: number): Seating {
  const columns = Math.max(1, Math.floor(stage.width / (COLUMN * rem)));
  const cell = { width: stage.width / columns, height: stage.height / Math.ceil(count / columns) };
  const face = Math.min(cell.width * 0.68, cell.height - 1.2 * rem);
  const spots = times(count, (seat) => {
    const row = Math.floor(seat / columns);
    const empty = Math.max(0, (row + 1) * columns - count);
    return { x: ((seat % columns) + 0.5 + empty / 2) * cell.width, y: (row + 0.5) * cell.height };
  });
  return { ...sized(Math.max(face, FACE.smallest * rem), rem), spots, cell };
}

/** `longest` is the width of the longest name, in ems. It gets more room only if the faces can spare it. */
export const seating = (count: number, stage: Size, rem: number, longest = 0): Seating =>
  inRing(count, stage, rem, Math.min(NAME.most, Math.max(NAME.least, longest)), FACE.comfortable) ??
  inRing(count, stage, rem, NAME.least, FACE.smallestInRing) ??
  inRows(count, stage, rem);

/** How wide a seat's name may be: as far as the stage's edge, and halfway to a seat that is level with it. */
export function nameRoom({ spots, cell }: Seating, spot: Point, stage: Size): number {
  const level = spots.filter((other) => other !== spot && Math.abs(other.y - spot.y) < cell.height - 1);
  const gaps = level.map(({ x }) => Math.abs(x - spot.x));
  return Math.min(cell.width * 2, 2 * spot.x, 2 * (stage.width - spot.x), ...gaps);
}
