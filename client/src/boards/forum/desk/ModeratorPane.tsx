/** The moderator's tab: the game's own tools and roster, and the pages that any game by post has. */
import { useState } from "preact/hooks";
import { t } from "../../../text/words";
import type { View } from "../../../wire";
import { ModeratorPanel } from "../../nights/ModeratorPanel";
import { Roster } from "../../nights/Roster";
import { AttentionDot, PageTabs } from "../PageTabs";
import { Pane } from "../Pane";
import { useSlots } from "../slots";
import { QuietPage } from "./QuietPage";
import { RoomsPage } from "./RoomsPage";
import { SchedulePage } from "./SchedulePage";
import { hasFailedPost } from "./schedule";

const PAGES = ["game", "quiet", "rooms", "schedule"] as const;

export function ModeratorPane({ game }: { game: View }) {
  const { seatDetail } = useSlots();
  const [page, setPage] = useState<(typeof PAGES)[number]>("game");
  const label = (it: typeof page) => (
    <>
      {t(`ui.moderate.page.${it}`)}
      {it === "schedule" && hasFailedPost(game) && <AttentionDot />}
    </>
  );
  const head = !game.ending && (
    <PageTabs<typeof page> pages={[...PAGES]} chosen={page} label={label} onChoose={setPage} />
  );
  if (page !== "game" && !game.ending) {
    const Page = { quiet: QuietPage, rooms: RoomsPage, schedule: SchedulePage }[page];
    return <Page game={game} head={head} />;
  }
  return (
    <Pane head={head}>
      <ModeratorPanel game={game} />
      <h2 class="eyebrow ruled">{t("ui.desk.roster")}</h2>
      <Roster game={game} detail={(seat) => seatDetail?.(game, seat) ?? ""} />
    </Pane>
  );
}
