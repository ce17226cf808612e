/** One screen for a player who has been away. Its second page lists their bookmarks. */
import moon from "icon:game-icons/moon";
import ballot from "icon:game-icons/pointing";
import book from "icon:lucide/book-open";
import eye from "icon:lucide/eye";
import { useEffect, useState } from "preact/hooks";
import { useServerTime } from "../../net/clock";
import { Button, ConfirmButton } from "../../parts/controls";
import { Disclosure } from "../../parts/Disclosure";
import { Sheet } from "../../parts/Sheet";
import { channelName } from "../../room/channels";
import { useRoom } from "../../room/context";
import { placeName, t, Words } from "../../text/words";
import type { CatchUp, Entry, View } from "../../wire";
import { voteHistory } from "../nights/voteHistory";
import { Bookmarks } from "./Bookmarks";
import { Headlines } from "./CatchUpOffer";
import { catchUpOpen, summary, useCatchUp } from "./catchUp";
import { dayOf, dayThreads, isPublic, latestThread } from "./channels";
import { useForum } from "./context";
import { isFresh, MentionList, Mentions } from "./Mentions";
import { MissedNews } from "./MissedNews";
import { PageTabs } from "./PageTabs";
import { useGoTo } from "./PostLink";
import { secretsShown } from "./PrivacyCover";
import { useAwaitsOrder } from "./reminders";
import { TallyChange } from "./TallyChange";
import { useThrottled } from "./throttle";
import { formatDeadline, formatDuration, formatTime } from "./time";
import { isVoting } from "./votes";

/** In milliseconds: how often the open screen may ask again while the game moves on. */
const REFRESH_AFTER = 3000;

function close(): void {
  catchUpOpen.value = false;
}

export function CatchUpSheet({ game }: { game: View }) {
  const { threads } = useRoom();
  const { refresh } = useCatchUp();
  const [page, setPage] = useState("news");
  const [state, setState] = useState<"loading" | "failed" | "loaded">("loading");
  const load = async () => setState((await refresh()) ? "loaded" : "failed");
  useEffect(() => {
    load();
  }, [threads.visit.value]);
  const progress = [game.phase.serial, game.journal.length, voteHistory(game).length];
  useThrottled([...progress, threads.length(latestThread(game))], REFRESH_AFTER, refresh);

  const missed = state === "loaded" ? summary.value : null;
  const foot = missed && page === "news" && <ReadOn game={game} from={missed.since.channel} />;
  return (
    <Sheet title={t("ui.catch-up.title")} foot={foot} onClose={close}>
      <div class="catch-up stack">
        <PageTabs
          pages={["news", "bookmarks"]}
          chosen={page}
          label={(it) => t(`ui.catch-up.page.${it}`)}
          onChoose={setPage}
        />
        {page === "bookmarks" ? (
          <Bookmarks game={game} />
        ) : missed ? (
          <Summary game={game} missed={missed} />
        ) : (
          <>
            <p class="fine">{t(state === "failed" ? "ui.catch-up.failed" : "ui.catch-up.loading")}</p>
            {state === "failed" && <Button onClick={load}>{t("ui.try-again")}</Button>}
          </>
        )}
      </div>
    </Sheet>
  );
}

function Summary({ game, missed }: { game: View; missed: CatchUp }) {
  const { since, tally, moves } = missed;
  const voting = isVoting(game) || moves.length > 0;
  return (
    <>
      <Deadline game={game} missed={missed} />
      <Headlines missed={missed} opening={t("ui.catch-up.since", { when: formatTime(since.at) })} />
      {missed.more_news && <p class="fine">{t("ui.catch-up.earlier-news")}</p>}
      <MissedNews game={game} news={missed.news} />
      {voting && (
        <section class="stack">
          <h3 class="eyebrow ruled">
            {t(
              tally.poll ? "ui.vote.heading-poll" : tally.closed ? "ui.catch-up.final" : "ui.catch-up.tally",
              { day: tally.day, poll: tally.poll },
            )}
          </h3>
          <TallyChange tally={tally} before={missed.tally_before} />
          {moves.length > 0 && <Moves moves={moves} more={missed.more_moves} />}
        </section>
      )}
      {game.seat && <Mentions game={game} summary={missed} />}
      <StillToRead game={game} />
      {game.seat && <InPrivate game={game} missed={missed} />}
    </>
  );
}

/** When the day or night ends, and what the player has to do before then. */
function Deadline({ game, missed }: { game: View; missed: CatchUp }) {
  const { openTab } = useForum();
  const deadline = game.clock?.deadline ?? null;
  const now = useServerTime(deadline !== null);
  const awaitsOrder = useAwaitsOrder(game) && game.phase.sky === "night";
  const order = secretsShown.value ? "ui.catch-up.order" : "ui.catch-up.night";
  const task = awaitsOrder ? order : missed.awaits_vote && "ui.catch-up.vote";
  function act() {
    close();
    openTab("act");
  }
  if (!game.clock && !task) return null;
  return (
    <section class="catch-up-deadline rows">
      {game.clock && (
        <p>
          <strong>{t(`ui.phase.${game.phase.sky}`, { day: game.phase.day })}</strong>
          <span>
            {deadline ? t("ui.phase.ends", { when: formatDeadline(deadline) }) : t("ui.timer.paused")}
          </span>
          {deadline && (
            <small>
              {t("ui.catch-up.time-left", {
                left: formatDuration(Math.ceil(Math.max(0, deadline - now) / 1000), true),
              })}
            </small>
          )}
        </p>
      )}
      {task && (
        <Button look="row" icon={awaitsOrder ? moon : ballot} onClick={act}>
          {t(task)}
        </Button>
      )}
    </section>
  );
}

function Moves({ moves, more }: { moves: Entry[]; more: boolean }) {
  return (
    <Disclosure title={t("ui.catch-up.moves")}>
      {more && <p class="fine">{t("ui.catch-up.earlier-moves")}</p>}
      <ol class="catch-up-moves">
        {moves.map(({ index, name, names, choice, at }) => (
          <li key={index} class="spread">
            <Words
              of={choice ? "ui.catch-up.voted" : "ui.catch-up.withdrew"}
              values={{ name, choice: choice ? (names[choice] ?? placeName(choice)) : "" }}
            />
            <small>{formatTime(at)}</small>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

/** A row for each of these channels that has unread posts. It leads to the first of them. */
function UnreadRows({ game, channels }: { game: View; channels: string[] }) {
  const { threads } = useRoom();
  const goTo = useGoTo(game);
  if (!channels.length) return null;
  return (
    <div class="rows">
      {channels.map((channel) => (
        <Button key={channel} look="row" icon={book} onClick={() => goTo({ channel })}>
          {t("ui.catch-up.unread-in", { channel: channelName(channel), count: threads.unread(channel) })}
        </Button>
      ))}
    </div>
  );
}

function StillToRead({ game }: { game: View }) {
  const { threads, personal } = useRoom();
  const channels = dayThreads(game).filter((channel) => threads.unread(channel));
  function markAll() {
    for (const channel of channels) personal.markPosts(channel, [[1, threads.length(channel)]]);
    personal.flush();
  }
  return (
    <section class="stack">
      <h3 class="eyebrow ruled">{t("ui.catch-up.unread")}</h3>
      <UnreadRows game={game} channels={channels} />
      {channels.length ? (
        <ConfirmButton look="quiet" warning={t("ui.catch-up.mark-all-warning")} onClick={markAll}>
          {t("ui.catch-up.mark-all")}
        </ConfirmButton>
      ) : (
        <p class="fine">{t("ui.catch-up.all-read")}</p>
      )}
    </section>
  );
}

/** While secrets are hidden, this looks the same for everybody. */
function InPrivate({ game, missed }: { game: View; missed: CatchUp }) {
  const { threads } = useRoom();
  const channels = Object.keys(threads.summary.value).filter(
    (it) => !isPublic(game, it) && threads.unread(it),
  );
  const mentions = missed.secret.mentions.filter(isFresh).map(({ entry }) => entry);
  function show() {
    secretsShown.value = true;
  }
  return (
    <section class="stack">
      <h3 class="eyebrow ruled">{t("ui.catch-up.private")}</h3>
      {secretsShown.value ? (
        <>
          <MentionList game={game} entries={mentions} />
          <UnreadRows game={game} channels={channels} />
          {!mentions.length && !channels.length && <p class="fine">{t("ui.catch-up.no-private")}</p>}
        </>
      ) : (
        <Button icon={eye} onClick={show}>
          {t("ui.cover.open")}
        </Button>
      )}
    </section>
  );
}

/** Leads to the unread posts of the thread where the player left off, or of a later one. */
function ReadOn({ game, from }: { game: View; from: string }) {
  const { threads } = useRoom();
  const goTo = useGoTo(game);
  const channel = dayThreads(game).find((it) => dayOf(it) >= dayOf(from) && threads.unread(it));
  const number = channel && threads.resumeAt(channel);
  return (
    <Button look="main" onClick={() => (channel ? goTo({ channel }) : close())}>
      {channel && number
        ? t("ui.catch-up.read-on", { channel: channelName(channel), number })
        : t("ui.catch-up.back")}
    </Button>
  );
}
