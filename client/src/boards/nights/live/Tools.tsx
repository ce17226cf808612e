import diary from "icon:lucide/book-open";
import desk from "icon:lucide/feather";
import lamp from "icon:lucide/lamp";
import speech from "icon:lucide/messages-square";
import type { ComponentChildren, FunctionComponent } from "preact";
import { Button, IconButton } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { useRoom } from "../../../room/context";
import { t } from "../../../text/words";
import type { View } from "../../../wire";
import { ModeratorPanel } from "../ModeratorPanel";
import { Roster } from "../Roster";
import { type DayVotes, GameLog } from "./GameLog";
import { NewsSheet } from "./NewsBanner";
import type { PhaseContext } from "./phase";
import { seesAll } from "./SeeAll";
import { channelsNow, viewerKindOf } from "./state";
import { NightPanel, TalkSheet } from "./Talk";

function ModeratorSheet({ game, onClose }: { game: View; onClose(): void }) {
  return (
    <Sheet wide title={t("ui.desk.title")} onClose={onClose}>
      <ModeratorPanel game={game} />
      <Roster game={game} />
    </Sheet>
  );
}

/** How a board shows its votes: each day's in the game log, and today's in a sheet. */
export interface VoteViews {
  Tallies: DayVotes;
  VotesToday: FunctionComponent<{ game: View }>;
}

function VotesSheet({ game, VotesToday, onClose }: VoteViews & { game: View; onClose(): void }) {
  return (
    <Sheet title={t("ui.live.vote.title")} onClose={onClose}>
      <VotesToday game={game} />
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
export function Tools({
  context,
  votes,
  children,
}: {
  context: PhaseContext;
  votes: VoteViews;
  children: ComponentChildren;
}) {
  const { game, opened, open } = context;
  const { threads } = useRoom();
  const viewer = viewerKindOf(game);
  const OpenSheet = opened && SHEETS[opened];
  const atNight = viewer === "living" && game.phase.sky === "night";
  // Unread posts would show who has a meeting, so the night panel has no count.
  // One who sees everything hears every meeting, so only the two channels of the dead are counted.
  const counted = channelsNow(game).slice(0, seesAll(game) ? 2 : undefined);
  const unread = counted.reduce((sum, channel) => sum + threads.unread(channel), 0);
  return (
    <div class="live-tools">
      <IconButton icon={diary} label={t("ui.live.diary.title")} onClick={() => open("log")} />
      {atNight ? (
        <Button icon={lamp} onClick={() => open("night")}>
          {t("ui.live.panel.title")}
        </Button>
      ) : (
        <Button icon={speech} onClick={() => open("talk")}>
          {t(viewer === "dead" ? "channels.graveyard.name" : "ui.live.talk.button")}
          {unread > 0 && <span class="badge">{unread}</span>}
        </Button>
      )}
      {viewer === "moderator" && (
        <Button icon={desk} onClick={() => open("moderator")}>
          {t("ui.live.desk")}
        </Button>
      )}
      {children}
      {OpenSheet && <OpenSheet game={game} {...votes} onClose={() => open(null)} />}
    </div>
  );
}
