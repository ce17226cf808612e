/** The moving parts of the map: the players' figures, and the arrows of votes and orders. */
import { Avatar, hueAt } from "../../../parts/Avatar";
import { classes } from "../../../parts/classes";
import type { Point } from "../../../parts/geometry";
import { roundTheSquare, type TownLayout } from "./layout";
import type { Figure, Plot } from "./types";

export const hueOf = (door: number) => hueAt(door - 1);

interface Props {
  town: TownLayout;
  plots: Plot[];
}

const houseAt = ({ town, plots }: Props, place: string): Point | undefined =>
  town.houses[plots.findIndex((plot) => plot.place === place)];

export function Figures({ figures, ...map }: Props & { figures: Figure[] }) {
  const { plot, square } = map.town;
  const size = Math.max(15, Math.min(plot.width * 0.24, square.height * 0.16, 40));

  // Each figure has its own spot in the square, so that the others stay put when one leaves.
  const spots = roundTheSquare(square, size, figures.length);
  const atDoor = (figure: Figure, house: Point): Point => {
    const others = figures.filter(({ at }) => at === figure.at);
    const gap = Math.min(size * 1.05, (plot.width - size) / Math.max(1, others.length - 1));
    const along = others.indexOf(figure) - (others.length - 1) / 2;
    return { x: house.x + along * gap, y: house.y + plot.height * 0.25 - size * 0.85 };
  };

  return (
    <div class="figures" style={{ "--size": `${size}px` }} aria-hidden="true">
      {figures.map((figure, index) => {
        const house = houseAt(map, figure.at);
        const { x, y } = house ? atDoor(figure, house) : (spots[index] ?? square);
        return (
          <span
            key={figure.place}
            class={classes("figure", figure.mine && "mine", figure.indoors && "indoors")}
            style={{ translate: `${x}px ${y}px`, "--hue": hueOf(figure.door) }}
          >
            <Avatar name={figure.name} order={figure.door - 1} />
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
