import { StatusLine } from "../../../parts/controls";
import { t } from "../../../text/words";
import type { View } from "../../../wire";
import { AwaitingModerator } from "../Review";
import { Orders } from "./Orders";
import { isUnderReview, viewerKindOf } from "./state";

/** What every live board shows between the night's last order and the dawn. */
export const closedNight = (game: View) => ({
  caption: isUnderReview(game) && viewerKindOf(game) !== "moderator" && <AwaitingModerator game={game} />,
  main: <StatusLine>{t("ui.live.night.closed")}</StatusLine>,
  secret: (
    <ul class="live-task">
      <Orders game={game} />
    </ul>
  ),
});
