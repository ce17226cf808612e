/** The player list, which shows who has been quiet today, and the game's own public page if it has one. */
import more from "icon:lucide/ellipsis";
import glass from "icon:lucide/user-round-search";
import { useEffect, useState } from "preact/hooks";
import { mark } from "../../net/marks";
import { SeatAvatar } from "../../parts/Avatar";
import { classes } from "../../parts/classes";
import { IconButton } from "../../parts/controls";
import { usePosts } from "../../room/channels";
import { useRoom } from "../../room/context";
import { HostRole } from "../../room/HostRole";
import { SeatStatusBadge } from "../../room/seatStatus";
import { ReissueLink, SeatTools } from "../../room/seats/SeatTools";
import { BetButton } from "../../room/table/Bets";
import { t, withRoles } from "../../text/words";
import type { Player, Spoken, View } from "../../wire";
import { isDead, living, MODERATOR } from "../nights/seats";
import { voteHistory } from "../nights/voteHistory";
import { latestThread } from "./channels";
import { useForum } from "./context";
import { QuietPage } from "./desk/QuietPage";
import { PageTabs } from "./PageTabs";
import { Pane } from "./Pane";
import { shownAtDeath, stateLabels } from "./playerLabels";
import { useSlots } from "./slots";
import { formatTime } from "./time";

/** In milliseconds. After a burst of posts, the activity is fetched only once. */
const SETTLE = 1_000;

export function PlayersPane({ game }: { game: View }) {
  const { PublicPage } = useSlots();
  const { isHost } = useRoom();
  // A moderator has the quiet players on the desk.
  const prods = isHost && game.seat !== MODERATOR && !game.ending;
  const pages = [...(PublicPage ? ["public"] : []), "list", ...(prods ? ["quiet"] : [])];
  const [chosen, setPage] = useState("public");
  const page = pages.includes(chosen) ? chosen : "list";
  const label = (it: string) => t(it === "quiet" ? "ui.moderate.page.quiet" : `ui.players.page.${it}`);
  const head = pages.length > 1 && <PageTabs pages={pages} chosen={page} label={label} onChoose={setPage} />;
  if (page === "quiet") return <QuietPage game={game} head={head} />;
  return (
    <Pane key={page} head={head}>
      {PublicPage && page === "public" ? <PublicPage game={game} /> : <PlayerList game={game} />}
    </Pane>
  );
}

function PlayerList({ game }: { game: View }) {
  const { threads, send } = useRoom();
  const today = latestThread(game);
  const [firstPost] = usePosts(today, 1, 1);
  const [spoken, setSpoken] = useState<Record<string, Spoken> | null>(null);
  useEffect(() => {
    const ask = async () => setSpoken((await send({ type: "read-activity" }))?.seats ?? {});
    const timer = setTimeout(ask, spoken ? SETTLE : 0);
    return () => clearTimeout(timer);
  }, [threads.length(today)]);
  if (!spoken) return <p class="aside-note fine">{t("ui.connecting")}</p>;

  const voted = voteHistory(game).flatMap(({ day, voter }) => (day === game.phase.day ? voter : []));
  const groupOf = ({ seat }: Player) => {
    if (isDead(game, seat)) return "dead";
    const posted = firstPost && (spoken[seat]?.latest ?? 0) >= firstPost.at;
    return posted || voted.includes(seat) ? "heard" : "quiet";
  };
  return (
    <>
      <p class="aside-note caption">
        {t("ui.players.alive", { count: living(game).length, of: game.players.length })}
      </p>
      {!game.ending && <BetButton game={game} />}
      {["quiet", "heard", "dead"].map((group) => {
        const players = game.players.filter((player) => groupOf(player) === group);
        return (
          players.length > 0 && (
            <section key={group} class={`players-${group} stack`}>
              <h2 class="eyebrow ruled">{t(`ui.players.${group}`)}</h2>
              <ul class="rows player-list">
                {players.map((player) => (
                  <PlayerRow key={player.seat} game={game} {...player} spoken={spoken[player.seat]} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      <HostRole />
    </>
  );
}

function PlayerRow({ game, seat, name, spoken }: Player & { game: View; spoken?: Spoken }) {
  const { room, isHost } = useRoom();
  const { openSearch } = useForum();
  const [open, setOpen] = useState(false);
  const holder = room.members.find((member) => member.seat === seat);
  const dead = isDead(game, seat);
  const vote = mark(game, "vote", seat);
  const remarks = dead
    ? shownAtDeath(game, seat)
    : [
        ...stateLabels(game, seat),
        spoken
          ? t("ui.players.posts", { count: spoken.posts, when: formatTime(spoken.latest) })
          : t("ui.players.no-posts"),
        vote && t("ui.players.votes", { vote }),
        holder?.bot && t("ui.member.bot"),
      ];
  return (
    <li class={classes(dead && "dead")}>
      <div class="member">
        <SeatAvatar game={game} seat={seat} />
        <p>
          <bdi class="name">{name}</bdi>
          <small>{dead ? withRoles(remarks.join(" · ")) : remarks.filter(Boolean).join(" · ")}</small>
          <SeatStatusBadge game={game} seat={seat} spelt />
        </p>
        <IconButton icon={glass} label={t("ui.search.by", { name })} onClick={() => openSearch(seat)} />
        {isHost && seat !== game.seat && !game.ending && (
          <IconButton
            icon={more}
            label={t("ui.host.more", { name })}
            expanded={open}
            onClick={() => setOpen(!open)}
          />
        )}
      </div>
      {open && (
        <div class="member-tools">
          {holder && !holder.bot && <ReissueLink member={holder.id} />}
          <SeatTools seat={seat} />
        </div>
      )}
    </li>
  );
}
