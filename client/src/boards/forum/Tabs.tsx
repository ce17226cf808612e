/** The row of tabs. Each shows whether something is waiting there. */
import talk from "icon:game-icons/conversation";
import keys from "icon:game-icons/keyring";
import moon from "icon:game-icons/moon";
import role from "icon:game-icons/notebook";
import ballot from "icon:game-icons/pointing";
import desk from "icon:game-icons/quill-ink";
import players from "icon:game-icons/three-friends";
import { useEffect } from "preact/hooks";
import { Icon } from "../../parts/Icon";
import { announcementsIn } from "../../room/claims/journal";
import { useDraft } from "../../room/drafts";
import { t } from "../../text/words";
import type { View } from "../../wire";
import { latestThread, usePrivateChannels } from "./channels";
import { mayAct, sortChoices } from "./choices";
import { type Tab, useForum } from "./context";
import { hasFailedPost } from "./desk/schedule";
import { AttentionDot, UnreadBadge } from "./PageTabs";
import { secretsShown } from "./PrivacyCover";
import { useAwaitsOrder, useRoleRead } from "./reminders";
import { useSlots } from "./slots";

export function Tabs({ game, tabs, shown }: { game: View; tabs: Tab[]; shown: Tab }) {
  const { threads, openTab } = useForum();
  const { groups, lines } = usePrivateChannels(game);
  const [newsRead, setNewsRead] = useDraft("heard", 0);
  const news = announcementsIn(game).filter(({ phase }) => phase).length;
  const threadInSight = shown === "talk" || !tabs.includes("talk");
  useEffect(() => {
    if (threadInSight && newsRead !== news) setNewsRead(news);
  }, [threadInSight, news]);
  const night = game.phase.sky === "night" && !game.ending;
  const icons = { talk, act: night ? moon : ballot, role, desk, players, private: keys, ...useSlots().icons };
  // While secrets are hidden, the tabs must look the same for every role, so a group's posts aren't counted.
  const counted: Partial<Record<Tab, string[]>> = {
    talk: [latestThread(game)],
    private: secretsShown.value ? [...groups, ...lines] : lines,
  };
  const unreadIn = (tab: Tab) =>
    (counted[tab] ?? []).reduce((sum, channel) => sum + threads.unread(channel), 0);
  const { vote, others } = sortChoices(game);
  const answer = game.answers[game.seat ?? ""];
  const awaitsAnswer = vote ? !answer?.targets.length : !answer && others.some(({ aside }) => !aside);
  const awaitsOrder = useAwaitsOrder(game);
  const waiting: Partial<Record<Tab, boolean>> = {
    talk: !threadInSight && newsRead < news,
    act: night ? awaitsOrder : awaitsAnswer,
    role: useRoleRead(game).outdated && mayAct(game),
    desk: (game.phase.name === "resolution" && !game.ending) || hasFailedPost(game),
  };
  return (
    <nav class="forum-tabs" aria-label={t("ui.tabs.title")}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          data-tab={tab}
          aria-current={tab === shown}
          onClick={() => openTab(tab)}
        >
          <Icon of={icons[tab]} />
          {t(`ui.tabs.${tab === "act" && night ? "night" : tab}`)}
          <UnreadBadge count={unreadIn(tab)} />
          {waiting[tab] && !unreadIn(tab) && <AttentionDot />}
        </button>
      ))}
    </nav>
  );
}
