/** The words under a player's name, in the player list and on the table screen. */
import { mark } from "../../net/marks";
import { nameIn, roleName, t } from "../../text/words";
import type { View } from "../../wire";
import { announcedAtDeath } from "../nights/publicNews";
import { votingStates } from "../nights/seats";

/** A dead player's role and team, as far as their death showed them. */
export function shownAtDeath(game: View, seat: string): string[] {
  const { role, team } =
    seat === game.seat && !game.ending
      ? announcedAtDeath(game, seat)
      : { role: mark(game, "role", seat), team: mark(game, "team", seat) };
  return [role && roleName(role), team && nameIn("teams", team)].flatMap((name) => name || []);
}

/** What everybody knows of a living player's voice and vote. */
export const stateLabels = (game: View, seat: string): string[] =>
  votingStates(game, seat).map((state) => t(`ui.players.standing.${state}`));
