/** The town's buildings. Each is drawn on a plot of 100 by 80, with its doorstep at the bottom middle. */
import { pine } from "../../../parts/Sky";
import type { Plot } from "./types";

interface Design {
  chimney: string;
  walls: string;
  beams: string;
  roof: string;
  tiles: string;
  /** The top left corner of each. */
  windows: [number, number][];
}

const DESIGNS: Design[] = [
  {
    chimney: "M66 10h9v22h-9zM64 7h13v4H64z",
    walls: "M18 78V40L50 12l32 28v38z",
    beams: "M19 78V42M81 78V42M19 45h62M36 45V26M64 45V26M36 45 26 36M64 45l10-9",
    roof: "M50 2 92 40l-6 7L50 16 14 47l-6-7z",
    tiles: "M50 9 12 43M50 9l38 34",
    windows: [
      [23, 53],
      [66, 53],
      [44.5, 27],
    ],
  },
  {
    chimney: "M24 6h10v16H24zM22 4h14v4H22z",
    walls: "M13 78V42h74v36z",
    beams: "M14 78V44M86 78V44M36 78V44M64 78V44",
    roof: "M20 15h60l14 31H6z",
    tiles:
      "M16 25h68M11 35h78M32 15l-2 10M50 15v10M68 15l2 10M39 25l-1 10M61 25l1 10M24 35l-3 11M50 35v11M76 35l3 11",
    windows: [
      [19.5, 53],
      [69.5, 53],
    ],
  },
  {
    chimney: "M76 28h8v16h-8zM74 26h12v4H74z",
    walls: "M24 78V46l-3-3V24h50v26h18v28z",
    beams: "M22 46h48M25 78V46M70 78V26M22 46V26",
    roof: "M46 0 78 27H14zM70 38h15l10 16H70z",
    tiles: "M35 10h22M25 18h42M46 10v8M36 18l-2 9M56 18l2 9M70 46h19",
    windows: [
      [29, 31],
      [52, 31],
      [74, 59],
    ],
  },
  {
    chimney: "M64 6h9v16h-9zM62 4h13v4H62z",
    walls: "M16 78V42h68v36z",
    beams: "M17 78V46M83 78V46M17 72h22M61 72h22",
    roof: "M7 50Q12 12 50 11q38 1 43 39-16 2-28-1-15-11-30 0-12 3-28 1z",
    tiles: "M22 24q28 8 56 0M20 44l5-12M31 43l3-11M80 44l-5-12M69 43l-3-11M44 38l1-7M56 38l-1-7",
    windows: [
      [22, 55],
      [67, 55],
    ],
  },
];

const FLAMES =
  "M24 46C10 34 24 26 22 12c8 4 10 10 11 14C38 16 46 12 44-4c14 8 18 20 17 28 5-3 8-8 8-14 14 14 18 28 7 36z";
const EMBERS = "M36 46c-6-8 2-12 2-18 4 2 5 5 6 8 3-5 6-9 6-17 8 7 9 13 8 18l6-5c4 6 4 11 0 14z";

export function House({ door, dead, bleeding, burning }: Plot) {
  const design = DESIGNS[(door + (door >> 2)) % DESIGNS.length] as Design;
  return (
    <svg class="house" viewBox="0 0 100 82" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <ellipse class="shadow" cx="52" cy="78" rx="47" ry="5" />
      <path class="painted tree" d={pine(door % 2 ? 91 : 9, 72, 34 + (door % 3) * 9)} />
      <path class="painted stone" d={design.chimney} />
      <path class="painted walls" d={design.walls} />
      <path class="beams" d={design.beams} />
      <path class="painted roof" d={design.roof} />
      <path class="tiles" d={design.tiles} />
      {design.windows.map(([x, y]) => (
        <g transform={`translate(${x} ${y})`}>
          <circle class="lamplight" cx="5.5" cy="5.5" r="11" />
          <path class="window" d="M0 0h11v11H0zM5.5 0v11M0 5.5h11" />
        </g>
      ))}
      <path class="painted door" d="M40 78V60a10 10 0 0 1 20 0v18z" />
      <path class="planks" d="M46.5 52v26M53.5 52v26" />
      <circle class="knob" cx="56" cy="66" r="1.6" />
      <path class="painted stone" d="M36 77h28v4H36z" />
      {dead && (
        <>
          <path class="boards" d="M36 57l28 14M36 71l28-14" />
          <path class="headstone" d="M4 81V58a12 12 0 0 1 24 0v23z" />
          <path class="epitaph" d="M16 54v17M10 60h12" />
        </>
      )}
      {bleeding && <path class="blood" d="M18 36C23 48 31 54 31 65a13 13 0 0 1-26 0c0-11 8-17 13-29z" />}
      {burning && (
        <g class="fire">
          <path d={FLAMES} />
          <path d={EMBERS} />
        </g>
      )}
    </svg>
  );
}

export function Well() {
  return (
    <svg class="well" viewBox="0 0 60 62" aria-hidden="true">
      <ellipse class="shadow" cx="31" cy="56" rx="27" ry="6" />
      <path class="painted stone" d="M10 40v13q20 12 40 0V40q-20-10-40 0z" />
      <ellipse class="painted water" cx="30" cy="40.5" rx="15" ry="3.5" />
      <path class="tiles" d="M10 46q20 11 40 0M20 45v5M40 45v5M30 52v7" />
      <path class="beams" d="M13 42V16M47 42V16M13 24h34M30 24v9" />
      <path class="painted roof" d="M14 3h32l10 16H4z" />
    </svg>
  );
}
