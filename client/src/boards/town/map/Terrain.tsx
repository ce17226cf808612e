import { type Point, times } from "../../../parts/geometry";
import { pine, scatter } from "../../../parts/Sky";
import { t } from "../../../text/words";
import type { TownLayout } from "./layout";

const through = (points: Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

function hills({ width, height, horizon }: TownLayout, rise: number, phase: number): string {
  const crest = times(41, (step) => ({
    x: (width * step) / 40,
    y: horizon * (1 - rise * (0.6 + 0.4 * Math.sin(step / 4.2 + phase))),
  }));
  return `${through(crest)}V${height}H0z`;
}

/** Scattered spots where nothing is built, the farthest first. */
function openGround(town: TownLayout, tries: number, seed: number): Point[] {
  const { width, height, horizon, plot, houses, square, lanes } = town;
  const isOpen = ({ x, y }: Point) =>
    Math.hypot((x - square.x) / square.width, (y - plot.height * 0.15 - square.y) / square.height) > 0.68 &&
    houses.every(
      (at) =>
        Math.abs(at.x - x) > plot.width * 0.55 ||
        Math.abs(at.y + plot.height * 0.25 - y) > plot.height * 0.65,
    ) &&
    lanes.flat().every((at) => Math.hypot(at.x - x, at.y - y) > plot.width * 0.2);
  return times(tries, (i) => ({
    x: scatter(i + seed) * width,
    y: horizon * 1.25 + scatter(i * 3 + seed + 0.5) * (height - horizon),
  }))
    .filter(isOpen)
    .sort((one, other) => one.y - other.y);
}

function Cave({ width, horizon }: TownLayout) {
  const scale = horizon / 52;
  const x = width - 62 * scale - width * 0.04;
  return (
    <>
      <g transform={`translate(${x} ${horizon * 1.08}) scale(${scale})`}>
        <path class="painted crag" d="M-62 2-46-20-33-25-20-44-2-50 14-42 24-44 40-22 50-17 62 2z" />
        <path
          class="painted crag-shade"
          d="M-2-50 14-42 24-44 40-22 50-17 62 2H22L17-24zM-33-25-27-8-38 2h-8z"
        />
        <path class="cave-mouth" d="M-18 2-16-16-8-27 1-30 11-24 17-12 18 2z" />
        <path class="cave-eyes" d="M-8-16l6 2.5q-5 2-6-2.5zM8-16l-6 2.5q5 2 6-2.5z" />
      </g>
      <text class="landmark" x={x - 42 * scale} y={horizon * 0.5} font-size={Math.max(10, horizon * 0.15)}>
        {t("channels.cave.name")}
      </text>
    </>
  );
}

function Square({ square: { x, y, width, height }, plot }: TownLayout) {
  const course = (share: number) => ({ cx: x, cy: y, rx: (width / 2) * share, ry: (height / 2) * share });
  const stone = Math.max(5, plot.width * 0.085);
  const courses = Math.floor(Math.min(width, height) / 2 / (stone * 1.15));
  return (
    <>
      <ellipse class="painted paving" {...course(1)} stroke-width={stone * 0.5} />
      {times(courses, (i) => (
        <ellipse
          class="cobbles"
          {...course((i + 0.5) / courses)}
          stroke-width={stone * 0.85}
          stroke-dasharray={`${stone * (1.2 + scatter(i + 1))} ${stone * 0.25} ${stone} ${stone * 0.25}`}
        />
      ))}
    </>
  );
}

/** The background of the map: the sky, the woods, the Cave, the lanes and the square. */
export function Terrain({ town }: { town: TownLayout }) {
  const { width, height, horizon, plot, houses, square, lanes } = town;
  const treeline = times(Math.ceil(width / (horizon * 0.17)), (i) =>
    pine((i + scatter(i)) * horizon * 0.17, horizon * 1.04, horizon * (0.26 + scatter(i + 5) * 0.26)),
  );
  const paths =
    lanes.length > 1 ? [] : houses.map(({ x, y }) => through([{ x, y: y + plot.height * 0.28 }, square]));
  const tuft = plot.width * 0.035;
  return (
    <svg class="terrain" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <g class="night-stars">
        {times(36, (i) => (
          <circle
            cx={scatter(i + 40) * width}
            cy={scatter(i + 90) * horizon * 0.6}
            r={0.5 + scatter(i + 2) * 0.7}
          />
        ))}
      </g>
      <g transform={`translate(${width * 0.17} ${horizon * 0.36}) scale(${horizon / 100})`}>
        <g class="sun">
          <circle r="60" opacity="0.12" />
          <circle r="38" opacity="0.22" />
          <circle r="23" />
        </g>
        <g class="crescent">
          <circle r="42" opacity="0.07" />
          <path d="M4-23A23 23 0 1 0 21 11 20 20 0 0 1 4-23z" />
        </g>
      </g>
      <path class="painted far-hills" d={hills(town, 0.52, 3.4)} />
      <path class="painted treeline" d={treeline.join("")} />
      <path class="painted meadow" d={hills(town, 0.1, 1)} />
      <Cave {...town} />
      <path
        class="tufts"
        d={openGround(town, 260, 700)
          .map(
            ({ x, y }) => `M${x} ${y}l${-tuft} ${-tuft}M${x} ${y}v${-1.5 * tuft}M${x} ${y}l${tuft} ${-tuft}`,
          )
          .join("")}
      />
      <path class="lane" d={paths.join("")} stroke-width={plot.width * 0.09} />
      <path class="lane" d={lanes.map(through).join("")} stroke-width={plot.width * 0.19} />
      <Square {...town} />
      {openGround(town, 110, 11).map(({ x, y }, i) => (
        <path
          class={i % 3 ? "painted tree" : "painted tree pale"}
          d={pine(x, y, plot.height * (0.3 + scatter(i + 1) * 0.2))}
        />
      ))}
    </svg>
  );
}
