import "./nights.css";
import { Avatar } from "../../parts/Avatar";
import type { View } from "../../wire";

/** A seat's medallion. Any other place is drawn in grey. */
export function Face({ game, seat, name }: { game: View; seat: string | null; name?: string }) {
  const order = game.players.findIndex((player) => player.seat === seat);
  return <Avatar name={name ?? game.players[order]?.name ?? "–"} order={order} />;
}
