import { book, countRoles } from "../book";
import { Link } from "../parts/controls";
import { RoleList } from "../parts/RoleList";
import { Sheet } from "../parts/Sheet";
import { t } from "../text/words";
import { useRoom } from "./context";

export function CheatSheet() {
  const { room, game, closeSheet } = useRoom();
  const { board, guide } = book();
  return (
    <Sheet title={t("ui.roles.in-play")} onClose={closeSheet}>
      <RoleList roles={countRoles(game ? board.deck(game) : room.plan.deck)} />
      <Link aside to={`/roles/${guide.id}`} class="button quiet">
        {t("ui.roles.all")}
      </Link>
    </Sheet>
  );
}
