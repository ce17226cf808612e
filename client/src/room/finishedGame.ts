/** Keeping a finished game on somebody's screen after the host has put it away. */
import type { Snapshot } from "./snapshot";

/** The share of the first phase's clock that a player may spend on the last game. */
const SPARE = 0.25;

/** The host chose to go on, and a table screen has nobody to tap it, so both follow at once. */
export function lingers(before: Snapshot, now: Snapshot): boolean {
  const putAway = !now.game || now.room.games !== before.room.games;
  return Boolean(before.game?.ending) && putAway && now.you !== null && now.you !== now.room.host;
}

/** The room as it is now, with the finished game and its seats put back. */
export function withGameOf(left: Snapshot, now: Snapshot): Snapshot {
  const { games, replay, houses, stand_ins } = left.room;
  const members = now.room.members.map((member) => {
    return { ...member, seat: left.room.members.find(({ id }) => id === member.id)?.seat ?? null };
  });
  return {
    ...now,
    game: left.game,
    may_post: [],
    room: { ...now.room, games, replay, houses, stand_ins, members },
  };
}

/** When, by the server's clock, the new game can't wait for this viewer any longer. */
export function takenAlongAt({ you, room, game }: Snapshot): number {
  if (you === room.host) return 0;
  if (!game?.seat) return Infinity;
  if (game.phase.serial > 1 || game.ending) return 0;
  return game.clock?.deadline ? game.clock.deadline - game.clock.length * (1 - SPARE) : Infinity;
}
