import { useEffect, useRef } from "preact/hooks";

/** Calls `act` some milliseconds after `value` has changed, once for all the changes in that time. */
export function useThrottled(value: unknown, wait: number, act: () => unknown): void {
  const kept = useRef({ value, act, timer: undefined as number | undefined }).current;
  kept.act = act;
  useEffect(() => {
    if (value === kept.value) return;
    kept.value = value;
    kept.timer ??= window.setTimeout(() => {
      kept.timer = undefined;
      kept.act();
    }, wait);
  }, [value]);
  useEffect(() => () => clearTimeout(kept.timer), []);
}
