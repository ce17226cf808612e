/** The geometry of seating players round a table, a circle or a square. */
import { type Point, type Size, times } from "./geometry";

const STEPS = 240;
/** Without it, a rounding error would move a seat that falls exactly on a point of the loop to the next. */
const TOLERANCE = 1e-6;

/** A closed loop round the origin, clockwise from the top. An exponent of 2 is an ellipse, and more is squarer. */
export const superellipse = (radius: Point, exponent: number): Point[] =>
  times(STEPS + 1, (step) => {
    const angle = (step / STEPS) * 2 * Math.PI;
    const [x, y] = [Math.sin(angle), -Math.cos(angle)];
    const scale = (Math.abs(x) ** exponent + Math.abs(y) ** exponent) ** (-1 / exponent);
    return { x: x * scale * radius.x, y: y * scale * radius.y };
  });

/** How many cells of this size lie between two points. At one or more, cells round the two don't overlap. */
export const cellsApart = (one: Point, other: Point, cell = { width: 1, height: 1 }): number =>
  Math.max(Math.abs(one.x - other.x) / cell.width, Math.abs(one.y - other.y) / cell.height);

/** Picks points of a closed loop, from its first, so that each is the same number of cells from the next. */
export function spaceEvenly(loop: Point[], count: number, cell?: Size): Point[] {
  let length = 0;
  const reached = loop.map((point, step) => {
    length += cellsApart(point, loop[step - 1] ?? point, cell);
    return length;
  });
  const at = (distance: number) => loop[reached.findIndex((it) => it >= distance - TOLERANCE)] as Point;
  return times(count, (seat) => at((length * seat) / count));
}
