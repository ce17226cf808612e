import type { Point, Size } from "../../../parts/geometry";

interface Props {
  arrows: { from?: Point; to?: Point; colour?: string }[];
  size: Size;
  /** Every arrow bends towards this point. */
  middle: Point;
  /** In pixels: the length of an arrow's head, and how far short of its target it stops. */
  head: number;
  gap: number;
}

/** The arrows of votes and orders, drawn over a stage. */
export function CurvedArrows({ arrows, size, middle, head, gap }: Props) {
  return (
    <svg class="curved-arrows" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      {arrows.map(({ from, to, colour }) => {
        if (!from || !to || from === to) return null;
        const bend = { x: (from.x + to.x) / 4 + middle.x / 2, y: (from.y + to.y) / 4 + middle.y / 2 };
        const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
        const tip = { x: to.x - gap * Math.cos(angle), y: to.y - gap * Math.sin(angle) };
        const barb = (turn: number) =>
          `${tip.x - head * Math.cos(angle + turn)} ${tip.y - head * Math.sin(angle + turn)}`;
        return (
          <path
            key={`${from.x} ${from.y} ${to.x} ${to.y}`}
            pathLength={1}
            style={{ "--face": colour }}
            d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}M${barb(0.5)}L${tip.x} ${tip.y}L${barb(-0.5)}`}
          />
        );
      })}
    </svg>
  );
}
