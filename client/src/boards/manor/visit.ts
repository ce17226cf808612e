import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PostRef } from "../../wire";

export type Tab = "talk" | "act" | "notebook" | "desk" | "house" | "private";

/** A thread, at one of its posts or, with no number, where the reader left off. */
export type Place = Pick<PostRef, "channel"> & Partial<PostRef>;

/** The ways of getting about the house. */
export const Ways = createContext({
  openTab(_tab: Tab) {},
  openThread(_place: Place) {},
  /** With an author it is a new search, and with none it is the last one again. */
  openSearch(_author?: string | null) {},
});

export const useWays = () => useContext(Ways);
