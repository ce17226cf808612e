import { useEffect, useRef } from "preact/hooks";

/** Calls `act` some milliseconds after any of `watched` has changed, once for all the changes in that time. */
export function useThrottled(watched: unknown[], wait: number, act: () => unknown): void {
  const kept = useRef({ watched, act, timer: undefined as number | undefined }).current;
  kept.act = act;
  useEffect(() => {
    // The first render is no change.
    if (watched === kept.watched) return;
    kept.timer ??= window.setTimeout(() => {
      kept.timer = undefined;
      kept.act();
    }, wait);
  }, watched);
  useEffect(() => () => clearTimeout(kept.timer), []);
}
