/** The parts of the house, each showing whether something waits there. */
import house from "icon:game-icons/card-random";
import talk from "icon:game-icons/conversation";
import keyhole from "icon:game-icons/keyring";
import moon from "icon:game-icons/moon";
import notebook from "icon:game-icons/notebook";
import ballot from "icon:game-icons/pointing";
import quill from "icon:game-icons/quill-ink";
import { useEffect } from "preact/hooks";
import { type Glyph, Icon } from "../../parts/Icon";
import { isClaim } from "../../room/claims/journal";
import { useRoom } from "../../room/context";
import { useDraft } from "../../room/drafts";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { isDead, MODERATOR, marked } from "../nights/seats";
import { dayThreads, usePrivateChannels } from "./channels";
import { useAwaitsOrder } from "./Night";
import { Unread } from "./Pane";
import { unsealed } from "./Seal";
import type { Tab } from "./visit";

export function Tabs({
  game,
  tabs,
  shown,
  onOpen,
}: {
  game: View;
  tabs: Tab[];
  shown: Tab;
  onOpen(tab: Tab): void;
}) {
  const { threads } = useRoom();
  const { rooms, lines } = usePrivateChannels(game);
  const [notebookRead] = useDraft("notebook-read", 0);
  const [heard, setHeard] = useDraft("heard", 0);
  const news = game.journal.filter(({ seat, phase, fact }) => !seat && phase && !isClaim(fact[0])).length;
  const hearing = shown === "talk" || !tabs.includes("talk");
  useEffect(() => {
    if (hearing && heard !== news) setHeard(news);
  }, [hearing, news]);
  const awaitsOrder = useAwaitsOrder(game);
  const seat = game.seat ?? "";
  const night = game.phase.sky === "night" && !game.ending;
  const icons: Record<Tab, Glyph> = {
    talk,
    act: night ? moon : ballot,
    notebook,
    desk: quill,
    house,
    private: keyhole,
  };
  // Under the seal a tab must look the same for a wolf as for anybody, so the den isn't counted.
  const unread: Partial<Record<Tab, string[]>> = {
    talk: dayThreads(game).slice(-1),
    private: unsealed.value ? [...rooms, ...lines] : lines,
  };
  const unreadIn = (tab: Tab) =>
    (unread[tab] ?? []).reduce((sum, channel) => sum + threads.unread(channel), 0);
  const playing = seat in game.prompts && seat !== MODERATOR && !isDead(game, seat);
  const calling: Partial<Record<Tab, boolean>> = {
    talk: !hearing && heard < news,
    act: playing && (night ? awaitsOrder : !marked(game, "vote")[seat]),
    notebook: playing && notebookRead < game.phase.day,
    desk: game.phase.name === "resolution" && !game.ending,
  };
  return (
    <nav class="manor-tabs" aria-label={t("ui.tabs.title")}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          data-tab={tab}
          aria-current={tab === shown}
          onClick={() => onOpen(tab)}
        >
          <Icon of={icons[tab]} />
          {t(`ui.tabs.${tab === "act" && night ? "night" : tab}`)}
          <Unread count={unreadIn(tab)} />
          {calling[tab] && !unreadIn(tab) && (
            <span class="ember">
              <span class="unseen">{t("ui.tabs.calling")}</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
