/** Drafts that follow a player to their other devices. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRoom } from "./context";
import { takeDrafts } from "./drafts";
import { parseDraft } from "./mergeDrafts";

/** The drafts that release 1.0.0 kept only in the browser. */
const CARRIED_OVER = /^(draft|pencil)\//;

function decode<T>(json: string, initial: T): T {
  const value = parseDraft(json);
  if (value === null || typeof value !== typeof initial) return initial;
  return (typeof value === "object" && !Array.isArray(value) ? { ...initial, ...value } : value) as T;
}

/** Like `useDraft`, but kept for one member in one game, on all their devices. It holds a text or a flat object. */
export function useSyncedDraft<T>(name: string, initial: T): [T, (change: T | ((old: T) => T)) => void] {
  const { personal } = useRoom();
  const json = personal.draft(name);
  const write = (change: T | ((old: T) => T)) => {
    const value = change instanceof Function ? change(decode(personal.draft(name), initial)) : change;
    const written = JSON.stringify(value);
    personal.setDraft(name, written === JSON.stringify(initial) ? "" : written);
  };
  return [useMemo(() => decode(json, initial), [json, name]), write];
}

/** Keeps this device in step with the player's others, for as long as the component is drawn. */
export function useDeviceSync(): void {
  const { personal, threads, room, game } = useRoom();
  useLayoutEffect(() => {
    for (const [name, value] of takeDrafts(room, game, CARRIED_OVER))
      if (!personal.draft(name)) personal.setDraft(name, JSON.stringify(value));
    personal.follow();
  }, [threads.visit.value]);
  useLayoutEffect(() => {
    const leaving = ["visibilitychange", "pagehide"];
    for (const event of leaving) addEventListener(event, personal.flush);
    return () => {
      for (const event of leaving) removeEventListener(event, personal.flush);
      personal.flush();
    };
  }, []);
}
