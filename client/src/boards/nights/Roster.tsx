import { mark } from "../../net/marks";
import { RoleToken } from "../../parts/Card";
import { classes } from "../../parts/classes";
import { SeatStatusBadge } from "../../room/seatStatus";
import { nameIn, placeName, roleName, t, Words, withRoles } from "../../text/words";
import type { View } from "../../wire";
import { isDead, standingOrder } from "./seats";

interface RosterProps {
  game: View;
  detail?(seat: string): string;
  /** Draws what the dead who see everything are sent, in place of what a moderator is. */
  toTheDead?: boolean;
}

/** Everybody's role, team and order. `detail` adds what one game knows besides. */
export function Roster({ game, detail, toTheDead }: RosterProps) {
  return (
    <ul class="roster">
      {game.players.map(({ seat }) => {
        const [role = "", team = ""] = toTheDead
          ? mark(game, "seen-role", seat)
          : [mark(game, "role", seat), mark(game, "team", seat)];
        const granted = mark(game, "granted", seat);
        const dead = isDead(game, seat);
        const given = toTheDead ? mark(game, "seen-order", seat) : standingOrder(game, seat);
        return (
          <li key={seat} class={classes(dead && "dead")} data-team={team}>
            <RoleToken of={role} />
            <p>
              <bdi class="name">{placeName(seat)}</bdi>
              <small>
                {withRoles(
                  [roleName(role), nameIn("teams", team), detail?.(seat)].filter(Boolean).join(" · "),
                )}
              </small>
              <SeatStatusBadge game={game} seat={seat} spelt />
              {granted && <small>{withRoles(t("ui.desk.granted", { role: granted }))}</small>}
            </p>
            <small>
              {dead && t("ui.desk.dead")}
              {!dead && given.length > 0 && <Words of="ui.desk.order" values={given} />}
              {!dead && !given.length && game.phase.sky === "night" && t("ui.desk.no-order")}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
