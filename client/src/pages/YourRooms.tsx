/** The home page's list of this browser's rooms, with the games that wait for its move on top. */
import chevron from "icon:lucide/chevron-right";
import { useEffect, useState } from "preact/hooks";
import { isRefusal, request } from "../net/api";
import { thisDevice } from "../net/device";
import { noteKept, tickets } from "../net/tickets";
import { Button, Link } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { locale } from "../text/language";
import { t } from "../text/words";
import type { Glance, Ticket } from "../wire";
import { arrange } from "./roomOrder";

const ASK_EVERY = 60_000;
/** Such a room is left off the list. Its ticket stays, since the operator may yet restore the room. */
const GONE = ["no-room", "room-closed"];

/** A room that is gone has null, and one that didn't answer has nothing. */
async function glanceAt({ room, token }: Ticket): Promise<[string, Glance | null][]> {
  try {
    const glance = await request<Glance>(`rooms/${room}/glance`, { token, device: thisDevice() });
    noteKept(room, glance.name !== null);
    return [[room, glance]];
  } catch (error) {
    if (!isRefusal(error, ...GONE)) return [];
    noteKept(room, false);
    return [[room, null]];
  }
}

function useGlances(): Record<string, Glance | null> {
  const [glances, setGlances] = useState<Record<string, Glance | null>>({});
  useEffect(() => {
    // The list changes once, when every room has answered, so that no row moves twice under a thumb.
    async function look() {
      if (!document.hidden)
        setGlances(Object.fromEntries((await Promise.all(tickets.peek().map(glanceAt))).flat()));
    }
    look();
    const timer = setInterval(look, ASK_EVERY);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return glances;
}

export function YourRooms() {
  const glances = useGlances();
  const [all, setAll] = useState(false);
  const { first, rest } = arrange(tickets.value, glances);
  return (
    <>
      {[...first, ...(all ? rest : [])].map((ticket) => (
        <YourRoom key={ticket.room} ticket={ticket} glance={glances[ticket.room]} />
      ))}
      {!all && rest.length > 0 && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t("ui.rooms.more", { count: rest.length })}
        </Button>
      )}
    </>
  );
}

function YourRoom({ ticket, glance }: { ticket: Ticket; glance?: Glance | null }) {
  const { name, code = ticket.code, waiting, deadline } = glance ?? {};
  const clock = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
  const soon = deadline && deadline - Date.now() < 6 * 86_400_000;
  const time =
    deadline &&
    new Date(deadline).toLocaleString(locale.value, soon ? clock : { day: "numeric", month: "short" });
  const status = glance && [
    t(`games.${glance.rules}.name`),
    glance.in_game && t(`ui.rooms.status.${waiting ?? "playing"}`),
    waiting && time && t("ui.rooms.until", { time }),
  ];
  return (
    <Link to={`/room/${ticket.room}`} class="button resume">
      {waiting && <span class="ember" />}
      <span class="two-lines">
        <bdi>{name ?? t("ui.home.resume", { code })}</bdi>
        {status && <small>{status.filter(Boolean).join(" · ")}</small>}
      </span>
      <Icon of={chevron} />
    </Link>
  );
}
