import history from "icon:lucide/history";
import scroll from "icon:lucide/scroll-text";
import people from "icon:lucide/users";
import { useState } from "preact/hooks";
import { Button, Link } from "../parts/controls";
import { t } from "../text/words";
import { replayPath } from "./addresses";
import { useRoom } from "./context";

/** Links to the room's finished games, the latest first, and to its group. A first lobby shows none of it. */
export function PastGames({ inMenu }: { inMenu?: boolean }) {
  const { room, game, isTable, isHost } = useRoom();
  const [all, setAll] = useState(false);
  const games = room.past_games.filter(({ number }) => !game || number !== room.games).reverse();
  if (isTable || !(games.length || room.group)) return null;
  return (
    <div class="rows">
      {games.slice(0, all ? undefined : 1).map(({ number, replay, rules }, index) => (
        <Link aside key={replay} to={replayPath(room, replay)} class="button row" icon={scroll}>
          {t(index ? "ui.past.game" : "ui.past.last", { number, game: rules })}
        </Link>
      ))}
      {!all && !room.group && games.length > 1 && (
        <Button look="row" icon={history} onClick={() => setAll(true)}>
          {t("ui.past.earlier")}
        </Button>
      )}
      {(room.group || (isHost && !inMenu)) && <GroupButton />}
    </div>
  );
}

/** Opens a kept room's records, or else the offer to keep the room. */
export function GroupButton() {
  const { room, openSheet } = useRoom();
  return (
    <Button look="row" icon={people} onClick={() => openSheet("group")}>
      {t(room.group ? "ui.past.group" : "ui.past.keep")}
    </Button>
  );
}
