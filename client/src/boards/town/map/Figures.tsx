/** The moving parts of the map: the players' figures, and the arrows of votes and orders. */
import { Avatar, colourOf } from "../../../parts/Avatar";
import { classes } from "../../../parts/classes";
import type { Point } from "../../../parts/geometry";
import { CurvedArrows } from "../../nights/live/CurvedArrows";
import { roundTheSquare, type TownLayout } from "./layout";
import type { Figure, Plot } from "./types";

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
            style={{ translate: `${x}px ${y}px`, "--face": colourOf(figure.face) }}
          >
            <Avatar face={figure.face} />
          </span>
        );
      })}
    </div>
  );
}

export function Arrows({ arrows, ...map }: Props & { arrows: [string, string][] }) {
  const { plot, square } = map.town;
  const drawn = arrows.map(([source, target]) => ({
    from: houseAt(map, source),
    to: houseAt(map, target),
    colour: colourOf(map.plots.find(({ place }) => place === source)?.face),
  }));
  const [head, gap] = [Math.max(7, plot.width * 0.1), Math.min(plot.width, plot.height) * 0.62];
  return <CurvedArrows arrows={drawn} size={map.town} middle={square} head={head} gap={gap} />;
}
