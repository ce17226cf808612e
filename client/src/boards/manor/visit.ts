import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useRoom } from "../../room/context";
import { remembered } from "../../storage";
import type { PostRef } from "../../wire";

export type Tab = "talk" | "act" | "notebook" | "desk" | "house" | "private";

/** The ways of getting about the house. */
export const Ways = createContext({
  openTab(_tab: Tab) {},
  /** With no number, where the reader left off. */
  openThread(_place: Pick<PostRef, "channel"> & Partial<PostRef>) {},
  openSearch(_author: string | null) {},
});

export const useWays = () => useContext(Ways);

const MOST_KEPT = 12;
const jottings = remembered<Record<string, Record<string, unknown>>>("jottings", {});

/** Something that this browser keeps for one seat in one game, such as a draft. */
export function useJotting<T>(name: string, initial: T): [T, (value: T) => void] {
  const { room, game } = useRoom();
  const key = [room.id, room.games, game?.seat].join("/");
  const jot = (value: T) => {
    const { [key]: own, ...others } = jottings.peek();
    const recent = Object.entries(others).slice(1 - MOST_KEPT);
    jottings.value = Object.fromEntries([...recent, [key, { ...own, [name]: value }]]);
  };
  return [(jottings.value[key]?.[name] as T | undefined) ?? initial, jot];
}
