import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { RoleToken } from "../../../parts/Card";
import { classes } from "../../../parts/classes";
import type { TimeOfDay } from "../../../parts/Sky";
import { fontLoaded, nameMeasurer } from "../../../text/measure";
import { t } from "../../../text/words";
import { Arrows, Figures, hueOf } from "./Figures";
import { House, Well } from "./House";
import { type Point, type Size, type Survey, survey } from "./layout";
import { type Plate, platesOf } from "./nameLabels";
import { Terrain } from "./Terrain";
import type { Plot, Walker } from "./types";

/** The size of a square that holds both the crowd and something in their midst. */
const ROOM_FOR_BOTH = { width: 230, height: 140 };

export interface MapProps {
  hour: TimeOfDay;
  plots: Plot[];
  walkers?: Walker[];
  /** From one place to another. */
  arrows?: [string, string][];
  /** Stands in the square, in place of the well. */
  centre?: ComponentChildren;
  square?: { label: string; picked: boolean; onTap(): unknown };
}

function useSize() {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) =>
      setSize(seen?.contentRect.height ? seen.contentRect : null),
    );
    if (frame.current) observer.observe(frame.current);
    // Names are measured again once their typeface has come.
    fontLoaded().then(() => setSize((old) => old && { width: old.width, height: old.height }));
    return () => observer.disconnect();
  }, []);
  return [frame, size] as const;
}

const box = ({ x, y }: Point, { width, height }: Size) => ({
  left: `${x - width / 2}px`,
  top: `${y - height / 2}px`,
  width: `${width}px`,
  height: `${height}px`,
});

const isCramped = ({ width, height }: Size) => width < ROOM_FOR_BOTH.width || height < ROOM_FOR_BOTH.height;

/** The town, drawn to fill its parent. */
export function TownMap({ hour, plots, walkers = [], arrows = [], centre, square }: MapProps) {
  const [frame, size] = useSize();
  const earlier = useRef<Survey | null>(null);
  const town = useMemo(() => size && survey(plots.length, size, earlier.current), [plots.length, size]);
  earlier.current = town;
  const land = useMemo(() => town && <Terrain town={town} />, [town]);
  const names = plots.map(({ name }) => name);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const type = Math.max(11.5, Math.min((town?.plot.width ?? 0) * 0.15, rem * 1.05));
  const plates = useMemo(
    () => town && platesOf(names, town, type, nameMeasurer()),
    [town, type, names.join("\n")],
  );
  const scale = town && {
    fontSize: `${type}px`,
    "--plot": `${town.plot.width}px`,
    "--horizon": `${town.horizon}px`,
  };
  return (
    <div class="town-map" data-light={hour} ref={frame} style={scale ?? {}}>
      {town && (
        <>
          {land}
          <div class="town-square" style={box(town.square, town.square)}>
            {centre ?? <Well />}
            {square && (
              <button type="button" class="cobbles" aria-pressed={square.picked} onClick={square.onTap}>
                <span>{square.label}</span>
              </button>
            )}
          </div>
          <Arrows town={town} plots={plots} arrows={arrows} />
          {plots.map((plot, index) => (
            <Home
              key={plot.place}
              plot={plot}
              plate={plates?.[index]}
              at={box(town.houses[index] as Point, town.plot)}
            />
          ))}
          <Figures town={town} plots={plots} walkers={centre && isCramped(town.square) ? [] : walkers} />
        </>
      )}
    </div>
  );
}

function Home({ plot, plate, at }: { plot: Plot; plate?: Plate; at: Record<string, string> }) {
  const { place, door, name, mine, dead, accused, role, mood, badge, gone, status, label, onTap } = plot;
  return (
    <button
      type="button"
      class={classes(
        "plot",
        mood,
        mine && "mine",
        dead && "dead",
        accused && "accused",
        gone && "gone",
        !name && "empty",
      )}
      style={{ ...at, "--hue": hueOf(door) }}
      data-place={place}
      aria-pressed={onTap && mood === "picked"}
      title={name}
      disabled={!onTap}
      onClick={onTap}
    >
      <span class="unseen">{label}</span>
      <span class="premises" aria-hidden="true">
        <House {...plot} />
        <bdi
          class="nameplate"
          style={plate ? { fontSize: `${plate.size}px`, translate: `${plate.shift}px` } : {}}
        >
          {plate?.lines.join("\n") ?? t("ui.town.free")}
        </bdi>
        {role ? <RoleToken of={role} /> : dead && <span class="token">?</span>}
        {accused && !dead && <span class="ribbon">{t("ui.town.state.accused")}</span>}
        {status}
        {badge && <span class="badge">{badge}</span>}
      </span>{" "}
    </button>
  );
}
