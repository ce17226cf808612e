/** Tells a tap on a token from a scroll of the tray and from a drag to a card. */
import type { Point } from "../../parts/geometry";

export interface Drag {
  from: Point;
  at: Point;
  /** It is a `tap` until it moves, a `slide` while it stays on the tray, and a `carry` once it leaves. */
  doing: "tap" | "slide" | "carry";
}

/** In pixels. A finger that moves less than this is tapping. */
const SLOP = 10;

export const landed = (at: Point): Drag => ({ from: at, at, doing: "tap" });

/** `track` is the top and bottom of a tray that scrolls. With none, every move carries the token. */
export function moved(drag: Drag, at: Point, track?: { top: number; bottom: number }): Drag {
  const { from, doing } = drag;
  if (doing === "tap" && Math.hypot(at.x - from.x, at.y - from.y) <= SLOP) return drag;
  const onTrack = track && at.y >= track.top && at.y <= track.bottom;
  return { from, at, doing: onTrack && doing !== "carry" ? "slide" : "carry" };
}
