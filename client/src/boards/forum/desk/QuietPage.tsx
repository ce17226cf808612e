/** Who has gone quiet, with a button to prod each of them or all. The server decides what a host may see. */
import bell from "icon:lucide/bell-ring";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useServerTime } from "../../../net/clock";
import { SeatAvatar } from "../../../parts/Avatar";
import { Button, IconButton, StatusLine } from "../../../parts/controls";
import { useRoom } from "../../../room/context";
import { SeatStatusBadge } from "../../../room/seatStatus";
import { placeName, t } from "../../../text/words";
import type { Participation, View } from "../../../wire";
import { latestThread } from "../channels";
import { Pane } from "../Pane";
import { useThrottled } from "../throttle";
import { formatTime } from "../time";

/** In milliseconds. However busy the game is, the list is fetched at most this often. */
const REFRESH_AFTER = 1_000;

function useParticipation(game: View): [Participation[] | null, () => Promise<void>] {
  const { threads, send } = useRoom();
  const [players, setPlayers] = useState<Participation[] | null>(null);
  async function refresh() {
    // The only refusals are that the game or the hosting has just ended, and the page then goes.
    const reply = await send({ type: "read-quiet" }, () => {});
    if (reply) setPlayers(reply.players);
  }
  useEffect(() => {
    refresh();
  }, []);
  useThrottled([game, threads.length(latestThread(game))], REFRESH_AFTER, refresh);
  return [players, refresh];
}

export function QuietPage({ game, head }: { game: View; head: ComponentChildren }) {
  const { send } = useRoom();
  const [players, refresh] = useParticipation(game);
  const now = useServerTime(Boolean(players?.some(({ prod_from }) => prod_from)));
  if (!players) {
    return (
      <Pane head={head}>
        <p class="aside-note fine">{t("ui.connecting")}</p>
      </Pane>
    );
  }
  const mayProd = ({ prod_from }: Participation) => prod_from !== null && prod_from <= now;
  const prod = async (seats: string[]) => (await send({ type: "prod", seats })) && refresh();
  const due = players.filter((player) => player.quiet && mayProd(player)).map(({ seat }) => seat);
  const foot = due.length ? (
    <Button look="main" icon={bell} onClick={() => prod(due)}>
      {t("ui.quiet.prod-all", { count: due.length })}
    </Button>
  ) : (
    <StatusLine done>{t("ui.quiet.none-due")}</StatusLine>
  );
  const byOrders = players.some(({ ordered }) => ordered !== null);
  const longestSilent = (one: Participation, other: Participation) =>
    (one.last_post ?? 0) - (other.last_post ?? 0);
  return (
    <Pane head={head} foot={foot}>
      <p class="aside-note fine">{t("ui.quiet.about")}</p>
      {[true, false].map((quiet) => {
        const group = players.filter((player) => player.quiet === quiet).sort(longestSilent);
        return (
          group.length > 0 && (
            <section key={quiet} class={quiet ? "players-quiet stack" : "stack"}>
              <h2 class="eyebrow ruled">{t(`ui.quiet.${byOrders ? "by-night" : "by-day"}.${quiet}`)}</h2>
              <ul class="rows player-list">
                {group.map((player) => (
                  <li key={player.seat} class="member">
                    <SeatAvatar game={game} seat={player.seat} />
                    <p>
                      <bdi class="name">{placeName(player.seat)}</bdi>
                      <small>{remarksOn(player)}</small>
                      <SeatStatusBadge game={game} seat={player.seat} spelt />
                    </p>
                    {player.prod_from !== null && (
                      <IconButton
                        icon={bell}
                        label={t("ui.quiet.prod", { name: placeName(player.seat) })}
                        disabled={!mayProd(player)}
                        onClick={() => prod([player.seat])}
                      />
                    )}
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
    </Pane>
  );
}

function remarksOn({ last_post, posts_today, voted, prods }: Participation): string {
  return [
    last_post === null ? t("ui.players.no-posts") : t("ui.quiet.last-post", { when: formatTime(last_post) }),
    last_post !== null && t("ui.quiet.today", { count: posts_today }),
    voted !== null && t(`ui.quiet.voted.${voted}`),
    prods > 0 && t("ui.quiet.prods", { count: prods }),
  ]
    .filter(Boolean)
    .join(" · ");
}
