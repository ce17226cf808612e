import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Phase } from "../wire";
import { times } from "./geometry";

export type TimeOfDay = Phase["sky"];

const timeOfDay = signal<TimeOfDay>("dusk");

export function useSky(wanted: TimeOfDay): void {
  useLayoutEffect(() => {
    timeOfDay.value = wanted;
  }, [wanted]);
}

/** A number between 0 and 1 that looks random, but is the same on every phone. */
export const scatter = (index: number) => Math.abs(Math.sin(index * 127.1) * 43758.5) % 1;

export function pine(x: number, ground: number, height: number): string {
  const bough = (tier: number) => {
    const spread = height * (0.13 + tier * 0.06);
    return `M${x} ${ground - height * (1 - tier * 0.2)}l${spread} ${height * 0.42}h${-2 * spread}z`;
  };
  return times(4, bough).join("");
}

const HOUSES = [
  { x: 868, width: 44, top: 168, roof: 22 },
  { x: 924, width: 34, top: 156, roof: 24 },
  { x: 984, width: 26, top: 122, roof: 52 },
  { x: 1010, width: 48, top: 164, roof: 20 },
  { x: 1084, width: 40, top: 170, roof: 24 },
];
const VILLAGE = HOUSES.map(
  ({ x, width, top, roof }) =>
    `M${x} 240V${top}h-5l${width / 2 + 5} ${-roof}l${width / 2 + 5} ${roof}h-5V240z`,
).join("");
const WINDOWS = HOUSES.map(({ x, width, top }) => `M${x + width / 2 - 3} ${top + 6}h6v9h-6z`).join("");
const FAR_WOOD = times(110, (i) => pine(i * 18.5 + scatter(i) * 12, 190, 45 + scatter(i + 7) * 45)).join("");
const NEAR_WOOD = times(56, (i) => {
  const x = i * 36 + scatter(i + 3) * 20;
  const fromVillage = Math.abs(x - 1000);
  return fromVillage < 150 ? "" : pine(x, 215, 70 + fromVillage * 0.07 + scatter(i + 11) * 55);
}).join("");

/** The backdrop of every page, which shows the game's time of day. */
export function Sky() {
  return (
    <div class="sky" data-hour={timeOfDay.value} aria-hidden="true">
      <div class="sky-dusk" />
      <div class="sky-day" />
      <svg class="stars" aria-hidden="true">
        {times(70, (i) => (
          <circle
            cx={`${scatter(i + 1) * 100}%`}
            cy={`${scatter(i + 101) * 75}%`}
            r={0.4 + scatter(i + 201) ** 3 * 0.6}
            opacity={0.15 + scatter(i + 301) * 0.3}
          />
        ))}
      </svg>
      <svg class="skyline" viewBox="0 0 2000 240" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path class="far" d={`${FAR_WOOD}M0 186h2000v54H0z`} />
        <path class="near" d={`${NEAR_WOOD}${VILLAGE}M0 208Q1000 186 2000 208V240H0z`} />
        <path class="windows" d={WINDOWS} />
      </svg>
    </div>
  );
}
