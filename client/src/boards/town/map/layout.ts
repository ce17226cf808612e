/** Lays out a town to fit a space: a ring of houses round the square, or streets where a ring would be cramped. */
import { times } from "../../../parts/Sky";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** In pixels. Each point is the middle of its thing. */
export interface Survey extends Size {
  horizon: number;
  /** Of houses in a street. A ring has none. */
  columns: number;
  /** The room that each house has, with its name. */
  plot: Size;
  houses: Point[];
  square: Point & Size;
  /** Each runs past the doors of some houses. */
  lanes: Point[][];
}

type Layout = Omit<Survey, keyof Size | "horizon">;
type Field = Point & Size;

const LARGEST_PLOT = 200;
const SMALLEST_PLOT = 20;
/** Below this, a name has too few letters to tell it from another. */
const CRAMPED_PLOT = 62;
const RING_ALLOWANCE = 1.35;
const STAYING_ALLOWANCE = 1.25;
const SMALLEST_TO_TAP = 45;
const FEWEST_IN_STREETS = 13;
/** Exponents of a superellipse, from nearly an oval to nearly a box. */
const RING_SHAPES = [2.3, 2.8, 3.6];
const TRACED = 240;

/** How far apart two square plots are: they touch when this is their side. */
const apart = (one: Point, other: Point) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

function spaceOut(loop: Point[], count: number): Point[] {
  let length = 0;
  const reached = loop.map((point, index) => {
    length += apart(point, loop[index - 1] ?? point);
    return length;
  });
  return times(count, (house) => loop[reached.findIndex((far) => far >= (length * house) / count)] as Point);
}

/** Evenly spaced spots just inside the square's edge, for figures of this size. */
export function roundTheSquare({ x, y, width, height }: Field, size: number, count: number): Point[] {
  const edge = times(TRACED + 1, (step) => ({
    x: x + (width / 2 - size * 0.55) * Math.sin((2 * Math.PI * step) / TRACED),
    y: y - (height / 2 - size * 0.45) * Math.cos((2 * Math.PI * step) / TRACED),
  }));
  return spaceOut(edge, count);
}

function ring(count: number, field: Field, side: number, shape: number): Layout | null {
  const across = (field.width - side) / 2;
  const down = (field.height - side) / 2;
  const loop = times(TRACED + 1, (step) => {
    const [sin, cos] = [Math.sin((2 * Math.PI * step) / TRACED), Math.cos((2 * Math.PI * step) / TRACED)];
    const reach = (Math.abs(sin) ** shape + Math.abs(cos) ** shape) ** (-1 / shape);
    return { x: field.x + across * reach * sin, y: field.y - down * reach * cos };
  });
  const houses = spaceOut(loop, count);
  if (houses.some((house, index) => apart(house, houses.at(index - 1) as Point) < side)) return null;
  return {
    columns: 0,
    plot: { width: side, height: side },
    houses,
    square: {
      x: field.x,
      y: field.y + side * 0.03,
      width: Math.min(2 * across - side * 1.15, across * 1.35),
      height: Math.min(2 * down - side * 1.25, down * 1.15, across * 1.2),
    },
    lanes: [loop.map(({ x, y }) => ({ x, y: y + side * 0.28 }))],
  };
}

function roomiestRing(count: number, field: Field): Layout | null {
  const largest = Math.min(LARGEST_PLOT, Math.min(field.width, field.height) / 3.7);
  for (let side = largest; side >= SMALLEST_PLOT; side *= 0.97) {
    for (const shape of RING_SHAPES) {
      const layout = ring(count, field, side, shape);
      if (layout) return layout;
    }
  }
  return null;
}

/** Rows of houses above and below the square, and two more at each side of it. */
function streets(count: number, field: Field, columns: number): Layout {
  const inRows = count - 4;
  const full = Math.max(2, Math.ceil(inRows / columns));
  const above = Math.ceil(full / 2);
  const plot = { width: field.width / columns, height: field.height / (full + 2) };
  const level = (row: number) => field.y - field.height / 2 + (row + 0.5) * plot.height;
  const flank = (field.width - plot.width) / 2;
  const street = (index: number) => {
    const houses = Math.floor((inRows + index) / full);
    const y = level(index < above ? index : index + 2);
    return times(houses, (place) => ({ x: field.x + ((place + 0.5) / houses - 0.5) * field.width, y }));
  };
  const flanks = times(2, (row) => [-flank, flank].map((x) => ({ x: field.x + x, y: level(above + row) })));
  const rows = times(full, street);
  rows.splice(above, 0, ...flanks);
  return {
    columns,
    plot,
    houses: rows.flat(),
    square: {
      x: field.x,
      y: level(above + 0.5),
      width: 2 * flank - plot.width * 1.1,
      height: plot.height * 1.85,
    },
    lanes: rows.map((_, row) =>
      times(25, (step) => ({
        x: field.x + (step / 24 - 0.5) * field.width * 1.1,
        y: level(row) + plot.height * (0.3 + 0.05 * Math.sin(step / 2.5 + row * 2)),
      })),
    ),
  };
}

const roominess = ({ plot }: Layout) => Math.min(plot.width, plot.height * 1.1);

/** Players learn where their neighbours live, so houses stay put while the map's height comes and goes. */
function isWorthKeeping(kept: Layout, best: Layout): boolean {
  const canBeTapped = Math.min(kept.plot.width, kept.plot.height) >= SMALLEST_TO_TAP;
  return canBeTapped && roominess(kept) * STAYING_ALLOWANCE >= roominess(best);
}

export function survey(count: number, { width, height }: Size, earlier: Survey | null): Survey {
  const horizon = Math.max(30, height * 0.17 - 22);
  const [top, margin] = [horizon * 0.9, Math.max(3, width * 0.03 - 8)];
  const field = {
    x: width / 2,
    y: (top + height - margin) / 2,
    width: width - 2 * margin,
    height: height - margin - top,
  };
  const round = roomiestRing(count, field);
  const best = times(8, (more) => streets(count, field, 4 + more)).reduce((one, other) =>
    roominess(other) > roominess(one) ? other : one,
  );
  // A ring is handsomer, and worth somewhat smaller houses.
  const allowance = round && round.plot.width >= CRAMPED_PLOT ? RING_ALLOWANCE : 1;
  const keepsRing = round && (count < FEWEST_IN_STREETS || roominess(round) * allowance >= roominess(best));
  const fresh = keepsRing ? round : best;
  const sameTown = earlier?.width === width && earlier.houses.length === count;
  const kept = sameTown && (earlier.columns ? streets(count, field, earlier.columns) : round);
  return { width, height, horizon, ...(kept && isWorthKeeping(kept, fresh) ? kept : fresh) };
}
