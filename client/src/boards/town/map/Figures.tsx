/** What moves over the map: the townsfolk, and their pointing fingers. */
import { Avatar, hueAt } from "../../../parts/Avatar";
import { classes } from "../../../parts/classes";
import { type Point, roundTheSquare, type Survey } from "./layout";
import type { Plot, Walker } from "./types";

export const hueOf = (door: number) => hueAt(door - 1);

interface Props {
  town: Survey;
  plots: Plot[];
}

const houseAt = ({ town, plots }: Props, place: string): Point | undefined =>
  town.houses[plots.findIndex((plot) => plot.place === place)];

export function Figures({ walkers, ...map }: Props & { walkers: Walker[] }) {
  const { plot, square } = map.town;
  const size = Math.max(15, Math.min(plot.width * 0.24, square.height * 0.16, 40));

  // Each has a spot of their own in the square, so that nobody shuffles when another leaves.
  const spots = roundTheSquare(square, size, walkers.length);
  const atDoor = (walker: Walker, house: Point): Point => {
    const company = walkers.filter(({ at }) => at === walker.at);
    const gap = Math.min(size * 1.05, (plot.width - size) / Math.max(1, company.length - 1));
    const along = company.indexOf(walker) - (company.length - 1) / 2;
    return { x: house.x + along * gap, y: house.y + plot.height * 0.25 - size * 0.85 };
  };

  return (
    <div class="folk" style={{ "--size": `${size}px` }} aria-hidden="true">
      {walkers.map((walker, index) => {
        const house = houseAt(map, walker.at);
        const { x, y } = house ? atDoor(walker, house) : (spots[index] ?? square);
        return (
          <span
            key={walker.id}
            class={classes("walker", walker.mine && "mine", walker.indoors && "indoors")}
            style={{ translate: `${x}px ${y}px`, "--hue": hueOf(walker.door) }}
          >
            <Avatar name={walker.name} order={walker.door - 1} />
          </span>
        );
      })}
    </div>
  );
}

export function Arrows({ arrows, ...map }: Props & { arrows: [string, string][] }) {
  const { width, height, plot, square } = map.town;
  const head = Math.max(7, plot.width * 0.1);
  return (
    <svg class="pointing" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {arrows.map(([source, target]) => {
        const [from, to] = [houseAt(map, source), houseAt(map, target)];
        if (!from || !to || from === to) return null;
        const bend = { x: (from.x + to.x) / 4 + square.x / 2, y: (from.y + to.y) / 4 + square.y / 2 };
        const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
        const short = Math.min(plot.width, plot.height) * 0.62;
        const tip = { x: to.x - short * Math.cos(angle), y: to.y - short * Math.sin(angle) };
        const barb = (turn: number) =>
          `${tip.x - head * Math.cos(angle + turn)} ${tip.y - head * Math.sin(angle + turn)}`;
        return (
          <path
            key={`${source} ${target}`}
            pathLength={1}
            style={{ "--hue": hueOf(map.plots.find(({ place }) => place === source)?.door ?? 1) }}
            d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip.x} ${tip.y}M${barb(0.5)}L${tip.x} ${tip.y}L${barb(-0.5)}`}
          />
        );
      })}
    </svg>
  );
}
