/** Reads what only this player has been sent. */
import { mark, marks } from "../../net/marks";
import { t } from "../../text/words";
import type { View } from "../../wire";

export const secretsOf = (game: View) =>
  game.journal.filter(({ seat }) => seat === game.seat && seat !== null);

/** How many uses are left of the player's limited ability, or of each if they have several. */
export function usesLeft(game: View): string {
  const each = mark(game, "uses-each", game.seat);
  const lines = each.flatMap((action, index) =>
    index % 2 ? [] : t("ui.live.secret.uses-of", { action, count: Number(each[index + 1]) }),
  );
  const uses = marks(game, "uses")[game.seat ?? ""];
  return lines.join(" ") || (uses === undefined ? "" : t("ui.live.secret.uses", { count: uses }));
}
