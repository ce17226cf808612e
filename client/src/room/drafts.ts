/** What somebody has typed or built and not yet sent. It outlives a phase, a hidden tab, Back and a reload. */
import { storedSignal } from "../storage";
import { useRoom } from "./context";

const MOST_GAMES_KEPT = 12;

type Drafts = Record<string, Record<string, unknown>>;

/** By game and then by name, with the game that was last written to at the end. */
const drafts = storedSignal<Drafts>("jottings", {});

export function withDraft(all: Drafts, game: string, name: string, value: unknown): Drafts {
  const { [game]: own, ...others } = all;
  const recent = Object.entries(others).slice(1 - MOST_GAMES_KEPT);
  return Object.fromEntries([...recent, [game, { ...own, [name]: value }]]);
}

/** Like `useState`, but kept for one seat in one game. If `lasts` is "room", it outlives the game. */
export function useDraft<T>(
  name: string,
  initial: T,
  lasts: "game" | "room" = "game",
): [T, (change: T | ((old: T) => T)) => void] {
  const { room, game } = useRoom();
  const key = lasts === "room" ? room.id : [room.id, room.games, game?.seat].join("/");
  const read = (all: Drafts) => (all[key]?.[name] as T | undefined) ?? initial;
  const write = (change: T | ((old: T) => T)) => {
    const value = change instanceof Function ? change(read(drafts.peek())) : change;
    drafts.value = withDraft(drafts.peek(), key, name, value);
  };
  return [read(drafts.value), write];
}
