import { signal } from "@preact/signals";
import type { View } from "../../wire";

const CROWD = 10;

const portrait = matchMedia("(orientation: portrait)");
const upright = signal(portrait.matches);
portrait.addEventListener("change", () => {
  upright.value = portrait.matches;
});

export const isCrowded = (game: View): boolean => game.players.length > CROWD;

/** Whether the rest of the screen should be as short as it can, to leave room for the cards. */
export const isCramped = (game: View): boolean => isCrowded(game) && upright.value;
