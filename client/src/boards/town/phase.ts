import type { LiveDisplay } from "../nights/live/phase";
import type { MapProps } from "./map/TownMap";
import type { Plot } from "./map/types";

export interface PhaseDisplay extends LiveDisplay, Pick<MapProps, "arrows" | "centre" | "square"> {
  /** What the phase adds to a house. `says` is added to its label for screen readers. */
  plot?(seat: string): Pick<Plot, "highlight" | "badge" | "onTap"> & { says?: string | false };
  /** True if every figure is indoors. */
  atHome?: boolean;
}
