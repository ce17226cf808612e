import { countRoles, rulebook } from "../net/rulebook";
import { Link } from "../parts/controls";
import { RoleList } from "../parts/RoleList";
import { Sheet } from "../parts/Sheet";
import { t } from "../text/words";
import { activeBoard } from "./board";
import { useRoom } from "./context";

export function CheatSheet() {
  const { room, game, closeSheet } = useRoom();
  return (
    <Sheet title={t("ui.roles.in-play")} onClose={closeSheet}>
      <RoleList roles={countRoles(game ? activeBoard().deck(game) : room.plan.deck)} />
      <Link aside to={`/roles/${rulebook().guide.id}`} class="button quiet">
        {t("ui.roles.all")}
      </Link>
    </Sheet>
  );
}
