import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Avatar, colourOf } from "../../../parts/Avatar";
import { RoleToken } from "../../../parts/Card";
import { classes } from "../../../parts/classes";
import { type Point, type Size, useSize } from "../../../parts/geometry";
import type { TimeOfDay } from "../../../parts/Sky";
import { nameMeasurer, remSize } from "../../../text/measure";
import { t } from "../../../text/words";
import { Arrows, Figures } from "./Figures";
import { House, Well } from "./House";
import { layOutTown, type TownLayout } from "./layout";
import { type NameLabel, nameLabels } from "./nameLabels";
import { Terrain } from "./Terrain";
import type { Figure, Plot } from "./types";

/** The smallest square that has room for both the figures and something in the middle. */
const ROOM_FOR_BOTH = { width: 230, height: 140 };

export interface MapProps {
  timeOfDay: TimeOfDay;
  plots: Plot[];
  figures?: Figure[];
  /** Each arrow runs from one place to another. */
  arrows?: [string, string][];
  /** Stands in the square, in place of the well. */
  centre?: ComponentChildren;
  square?: { label: string; picked: boolean; onTap(): unknown };
}

type Box = ReturnType<typeof box>;

const box = ({ x, y }: Point, { width, height }: Size) => ({
  left: `${x - width / 2}px`,
  top: `${y - height / 2}px`,
  width: `${width}px`,
  height: `${height}px`,
});

const isCramped = ({ width, height }: Size) => width < ROOM_FOR_BOTH.width || height < ROOM_FOR_BOTH.height;

/** The town, drawn to fill its parent. */
export function TownMap({ timeOfDay, plots, figures = [], arrows = [], centre, square }: MapProps) {
  const [frame, size] = useSize("self");
  const earlier = useRef<TownLayout | null>(null);
  const town = useMemo(
    () => (size?.height ? layOutTown(plots.length, size, earlier.current) : null),
    [plots.length, size],
  );
  earlier.current = town;
  const terrain = useMemo(() => town && <Terrain town={town} />, [town]);
  const names = plots.map(({ name }) => name);
  const type = Math.max(11.5, Math.min((town?.plot.width ?? 0) * 0.15, remSize() * 1.05));
  const labels = useMemo(
    () => town && nameLabels(names, town, type, nameMeasurer()),
    [town, type, names.join("\n")],
  );
  const scale = town && {
    fontSize: `${type}px`,
    "--plot": `${town.plot.width}px`,
    "--horizon": `${town.horizon}px`,
  };
  return (
    <div class="town-map" data-light={timeOfDay} ref={frame} style={scale ?? {}}>
      {town && (
        <>
          {terrain}
          <div class="town-square" style={box(town.square, town.square)}>
            {centre ?? <Well />}
            {square && (
              <button type="button" class="square-button" aria-pressed={square.picked} onClick={square.onTap}>
                <span>{square.label}</span>
              </button>
            )}
          </div>
          <Arrows town={town} plots={plots} arrows={arrows} />
          {plots.map((plot, index) => (
            <PlotButton
              key={plot.place}
              plot={plot}
              nameLabel={labels?.[index]}
              at={box(town.houses[index] as Point, town.plot)}
            />
          ))}
          <Figures town={town} plots={plots} figures={centre && isCramped(town.square) ? [] : figures} />
        </>
      )}
    </div>
  );
}

function PlotButton({ plot, nameLabel, at }: { plot: Plot; nameLabel?: NameLabel; at: Box }) {
  const { place, face, name, mine, dead, accused, role, highlight, badge, gone, status, label, onTap } = plot;
  return (
    <button
      type="button"
      class={classes(
        "plot",
        highlight,
        mine && "mine",
        dead && "dead",
        accused && "accused",
        gone && "gone",
        !name && "empty",
      )}
      style={{ ...at, "--face": colourOf(face) }}
      data-place={place}
      aria-pressed={onTap && highlight === "picked"}
      title={name}
      disabled={!onTap}
      onClick={onTap}
    >
      <span class="unseen">{label}</span>
      <span class="plot-picture" aria-hidden="true">
        <House {...plot} />
        {face && <Avatar face={face} />}
        <bdi
          class="nameplate"
          style={nameLabel ? { fontSize: `${nameLabel.size}px`, translate: `${nameLabel.shift}px` } : {}}
        >
          {nameLabel?.lines.join("\n") ?? t("ui.town.free")}
        </bdi>
        {role ? <RoleToken of={role} /> : dead && <span class="token">?</span>}
        {accused && !dead && <span class="ribbon">{t("ui.town.state.accused")}</span>}
        {status}
        {badge && <span class="badge">{badge}</span>}
      </span>{" "}
    </button>
  );
}
