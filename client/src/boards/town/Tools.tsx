import diary from "icon:lucide/book-open";
import desk from "icon:lucide/feather";
import lamp from "icon:lucide/lamp";
import speech from "icon:lucide/messages-square";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { useRoom } from "../../room/context";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { ModeratorPanel, Roster } from "../nights/ModeratorPanel";
import { GameLog } from "./GameLog";
import { NewsSheet } from "./NewsBanner";
import type { PhaseContext } from "./phase";
import { standingOf } from "./state";
import { channelsNow, NightPanel, TalkSheet } from "./Talk";
import { VotesSheet } from "./Tally";

function ModeratorSheet({ game, onClose }: { game: View; onClose(): void }) {
  return (
    <Sheet wide title={t("ui.desk.title")} onClose={onClose}>
      <ModeratorPanel game={game} />
      <Roster game={game} />
    </Sheet>
  );
}

const SHEETS = {
  log: GameLog,
  talk: TalkSheet,
  night: NightPanel,
  moderator: ModeratorSheet,
  votes: VotesSheet,
  news: NewsSheet,
};

/** The row of small buttons over the main one, and the sheets that they open. */
export function Tools({ context, children }: { context: PhaseContext; children: ComponentChildren }) {
  const { game, opened, open } = context;
  const { threads } = useRoom();
  const standing = standingOf(game);
  const OpenSheet = opened && SHEETS[opened];
  const atNight = standing === "living" && game.phase.sky === "night";
  // Unread posts would show who has a meeting, so the night panel has no count.
  const unread = channelsNow(game).reduce((sum, channel) => sum + threads.unread(channel), 0);
  return (
    <div class="town-tools">
      <IconButton icon={diary} label={t("ui.town.diary.title")} onClick={() => open("log")} />
      {atNight ? (
        <Button icon={lamp} onClick={() => open("night")}>
          {t("ui.town.panel.title")}
        </Button>
      ) : (
        <Button icon={speech} onClick={() => open("talk")}>
          {t(standing === "dead" ? "channels.graveyard.name" : "ui.town.talk.button")}
          {unread > 0 && <span class="badge">{unread}</span>}
        </Button>
      )}
      {standing === "moderator" && (
        <Button icon={desk} onClick={() => open("moderator")}>
          {t("ui.town.desk")}
        </Button>
      )}
      {children}
      {OpenSheet && <OpenSheet game={game} onClose={() => open(null)} />}
    </div>
  );
}
