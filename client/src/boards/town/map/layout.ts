/** Lays out a town to fit a space: a ring of houses round the square, or streets where a ring would be cramped. */
import { type Point, type Size, times } from "../../../parts/geometry";
import { cellsApart, spaceEvenly, superellipse } from "../../../parts/ring";

/** Lengths are in pixels, and each point is the middle of the thing that it places. */
export interface TownLayout extends Size {
  horizon: number;
  /** The number of houses in a street, or 0 for a ring. */
  columns: number;
  /** The space for each house and its name. */
  plot: Size;
  houses: Point[];
  square: Point & Size;
  /** Each lane is a line that runs past the doors of some houses. */
  lanes: Point[][];
}

type Arrangement = Omit<TownLayout, keyof Size | "horizon">;
type Area = Point & Size;

const LARGEST_PLOT = 200;
const SMALLEST_PLOT = 20;
/** In a narrower plot, a name has too few letters to tell it from another. */
const CRAMPED_PLOT = 62;
const RING_ALLOWANCE = 1.35;
const STAYING_ALLOWANCE = 1.25;
const SMALLEST_TO_TAP = 45;
const FEWEST_IN_STREETS = 13;
/** Exponents of a superellipse, from nearly an oval to nearly a box. */
const RING_SHAPES = [2.3, 2.8, 3.6];

/** Evenly spaced spots just inside the square's edge, for figures of this size. */
export function roundTheSquare({ x, y, width, height }: Area, size: number, count: number): Point[] {
  const edge = superellipse({ x: width / 2 - size * 0.55, y: height / 2 - size * 0.45 }, 2);
  return spaceEvenly(edge, count).map((spot) => ({ x: x + spot.x, y: y + spot.y }));
}

function ring(count: number, area: Area, side: number, shape: number): Arrangement | null {
  const across = (area.width - side) / 2;
  const down = (area.height - side) / 2;
  const loop = superellipse({ x: across, y: down }, shape).map(({ x, y }) => ({
    x: area.x + x,
    y: area.y + y,
  }));
  const houses = spaceEvenly(loop, count);
  if (houses.some((house, index) => cellsApart(house, houses.at(index - 1) as Point) < side)) return null;
  return {
    columns: 0,
    plot: { width: side, height: side },
    houses,
    square: {
      x: area.x,
      y: area.y + side * 0.03,
      width: Math.min(2 * across - side * 1.15, across * 1.35),
      height: Math.min(2 * down - side * 1.25, down * 1.15, across * 1.2),
    },
    lanes: [loop.map(({ x, y }) => ({ x, y: y + side * 0.28 }))],
  };
}

function roomiestRing(count: number, area: Area): Arrangement | null {
  const largest = Math.min(LARGEST_PLOT, Math.min(area.width, area.height) / 3.7);
  for (let side = largest; side >= SMALLEST_PLOT; side *= 0.97) {
    for (const shape of RING_SHAPES) {
      const layout = ring(count, area, side, shape);
      if (layout) return layout;
    }
  }
  return null;
}

/** Rows of houses above and below the square, and two more at each side of it. */
function streets(count: number, area: Area, columns: number): Arrangement {
  const inRows = count - 4;
  const full = Math.max(2, Math.ceil(inRows / columns));
  const above = Math.ceil(full / 2);
  const plot = { width: area.width / columns, height: area.height / (full + 2) };
  const level = (row: number) => area.y - area.height / 2 + (row + 0.5) * plot.height;
  const flank = (area.width - plot.width) / 2;
  const street = (index: number) => {
    const houses = Math.floor((inRows + index) / full);
    const y = level(index < above ? index : index + 2);
    return times(houses, (place) => ({ x: area.x + ((place + 0.5) / houses - 0.5) * area.width, y }));
  };
  const flanks = times(2, (row) => [-flank, flank].map((x) => ({ x: area.x + x, y: level(above + row) })));
  const rows = times(full, street);
  rows.splice(above, 0, ...flanks);
  return {
    columns,
    plot,
    houses: rows.flat(),
    square: {
      x: area.x,
      y: level(above + 0.5),
      width: 2 * flank - plot.width * 1.1,
      height: plot.height * 1.85,
    },
    lanes: rows.map((_, row) =>
      times(25, (step) => ({
        x: area.x + (step / 24 - 0.5) * area.width * 1.1,
        y: level(row) + plot.height * (0.3 + 0.05 * Math.sin(step / 2.5 + row * 2)),
      })),
    ),
  };
}

const roominess = ({ plot }: Arrangement) => Math.min(plot.width, plot.height * 1.1);

/** Players learn where their neighbours live, so houses stay put while the map's height comes and goes. */
function isWorthKeeping(kept: Arrangement, best: Arrangement): boolean {
  const canBeTapped = Math.min(kept.plot.width, kept.plot.height) >= SMALLEST_TO_TAP;
  return canBeTapped && roominess(kept) * STAYING_ALLOWANCE >= roominess(best);
}

export function layOutTown(count: number, { width, height }: Size, earlier: TownLayout | null): TownLayout {
  const horizon = Math.max(30, height * 0.17 - 22);
  const [top, margin] = [horizon * 0.9, Math.max(3, width * 0.03 - 8)];
  const area = {
    x: width / 2,
    y: (top + height - margin) / 2,
    width: width - 2 * margin,
    height: height - margin - top,
  };
  const round = roomiestRing(count, area);
  const best = times(8, (more) => streets(count, area, 4 + more)).reduce((one, other) =>
    roominess(other) > roominess(one) ? other : one,
  );
  // A ring looks better, so it is chosen even if its houses are somewhat smaller.
  const allowance = round && round.plot.width >= CRAMPED_PLOT ? RING_ALLOWANCE : 1;
  const keepsRing = round && (count < FEWEST_IN_STREETS || roominess(round) * allowance >= roominess(best));
  const fresh = keepsRing ? round : best;
  const sameTown = earlier?.width === width && earlier.houses.length === count;
  const kept = sameTown && (earlier.columns ? streets(count, area, earlier.columns) : round);
  return { width, height, horizon, ...(kept && isWorthKeeping(kept, fresh) ? kept : fresh) };
}
