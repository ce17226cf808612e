/** The public face of the house: its cards, and its guests, with who has gone quiet. */
import more from "icon:lucide/ellipsis";
import glass from "icon:lucide/user-round-search";
import { useEffect, useState } from "preact/hooks";
import { SeatAvatar } from "../../parts/Avatar";
import { classes } from "../../parts/classes";
import { IconButton } from "../../parts/controls";
import { usePosts } from "../../room/channels";
import { useRoom } from "../../room/context";
import { HostRole } from "../../room/HostRole";
import { ReissueLink, SeatTools } from "../../room/SeatTools";
import { SeatStatusBadge } from "../../room/seatStatus";
import { nameIn, roleName, t } from "../../text/words";
import type { Player, Spoken, View } from "../../wire";
import { isDead, living, marked } from "../nights/seats";
import { CardBoard } from "./Cards";
import { dayThreads } from "./channels";
import { Leaves, Pane } from "./Pane";
import { history } from "./tally";
import { moment } from "./time";
import { useWays } from "./visit";

const SETTLE = 1_000;

export function Gallery({ game }: { game: View }) {
  const [leaf, setLeaf] = useState("cards");
  const label = (it: string) => t(`ui.house.${it}`);
  return (
    <Pane
      key={leaf}
      head={<Leaves leaves={["cards", "guests"]} chosen={leaf} label={label} onChoose={setLeaf} />}
    >
      {leaf === "cards" ? <CardBoard game={game} /> : <Guests game={game} />}
    </Pane>
  );
}

function Guests({ game }: { game: View }) {
  const { threads, send } = useRoom();
  const today = dayThreads(game).at(-1) ?? "";
  const [firstPost] = usePosts(today, 1, 1);
  const [spoken, setSpoken] = useState<Record<string, Spoken> | null>(null);
  useEffect(() => {
    const ask = async () => setSpoken((await send({ type: "read-activity" }))?.seats ?? {});
    const timer = setTimeout(ask, spoken ? SETTLE : 0);
    return () => clearTimeout(timer);
  }, [threads.length(today)]);
  if (!spoken) return <p class="aside-note fine">{t("ui.connecting")}</p>;

  const voted = history(game).flatMap(({ day, voter }) => (day === game.phase.day ? voter : []));
  const groupOf = ({ seat }: Player) => {
    if (isDead(game, seat)) return "dead";
    const posted = firstPost && (spoken[seat]?.latest ?? 0) >= firstPost.at;
    return posted || voted.includes(seat) ? "heard" : "quiet";
  };
  return (
    <>
      <p class="aside-note caption">
        {t("ui.house.alive", { count: living(game).length, of: game.players.length })}
      </p>
      {["quiet", "heard", "dead"].map((group) => {
        const guests = game.players.filter((player) => groupOf(player) === group);
        return (
          guests.length > 0 && (
            <section key={group} class={`guests-${group} stack`}>
              <h2 class="eyebrow ruled">{t(`ui.house.${group}`)}</h2>
              <ul class="rows guests">
                {guests.map((guest) => (
                  <Guest key={guest.seat} game={game} guest={guest} spoken={spoken[guest.seat]} />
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

function Guest({ game, guest: { seat, name }, spoken }: { game: View; guest: Player; spoken?: Spoken }) {
  const { room, isHost } = useRoom();
  const { openSearch } = useWays();
  const [open, setOpen] = useState(false);
  const holder = room.members.find((member) => member.seat === seat);
  const dead = isDead(game, seat);
  const [role = "", team = "", vote] = ["role", "team", "vote"].map((mark) => marked(game, mark)[seat]);
  const remarks = dead
    ? [roleName(role), nameIn("teams", team)]
    : [
        spoken
          ? t("ui.house.posts", { count: spoken.posts, when: moment(spoken.latest) })
          : t("ui.house.no-posts"),
        vote && t("ui.house.votes", { vote }),
        holder?.bot && t("ui.member.bot"),
      ];
  return (
    <li class={classes(dead && "dead")}>
      <div class="member">
        <SeatAvatar game={game} seat={seat} />
        <p>
          <bdi class="name">{name}</bdi>
          <small>{remarks.filter(Boolean).join(" · ")}</small>
          <SeatStatusBadge game={game} seat={seat} spelt />
        </p>
        <IconButton icon={glass} label={t("ui.search.by", { name })} onClick={() => openSearch(seat)} />
        {isHost && seat !== game.seat && !game.ending && (
          <IconButton icon={more} label={t("ui.host.more", { name })} onClick={() => setOpen(!open)} />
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
