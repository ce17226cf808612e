import { graphemes } from "../text/names";
import type { View } from "../wire";
import { classes } from "./classes";

const GOLDEN_ANGLE = 137.5;

export const hueAt = (order: number): number => 38 + order * GOLDEN_ANGLE;

const initial = (name: string): string => (graphemes(name)[0] ?? "").toLocaleUpperCase();

/** A last name adds its initial, which tells two people of one first name apart. */
function initials(name: string): string[] {
  const lastName = name.match(/\s(\p{Lu}\S*)$/u)?.[1];
  return (lastName ? [name, lastName] : [name]).map(initial);
}

/** A player's avatar. `order` is their place round the table, which gives neighbours different colours. */
export function Avatar({ name, order }: { name: string; order: number }) {
  const colour = order < 0 ? { "--depth": "0%" } : { "--hue": `${hueAt(order)}` };
  const letters = initials(name);
  return (
    <span
      class={classes("avatar", letters.length > 1 && "two-letters")}
      style={colour}
      data-initial={letters.join("")}
      aria-hidden="true"
    />
  );
}

/** The avatar of the player in a seat. Anything that is not a seat is drawn in grey. */
export function SeatAvatar({ game, seat, name }: { game: View; seat: string | null; name?: string }) {
  const order = game.players.findIndex((player) => player.seat === seat);
  return <Avatar name={name ?? game.players[order]?.name ?? "–"} order={order} />;
}
