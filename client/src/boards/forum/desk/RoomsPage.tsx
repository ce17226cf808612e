/** The moderator's private rooms: who is in each, and the form that opens or changes one. */
import plus from "icon:lucide/plus";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { mark, marks } from "../../../net/marks";
import { SeatAvatar } from "../../../parts/Avatar";
import { Button, ConfirmButton, Field } from "../../../parts/controls";
import { Sheet } from "../../../parts/Sheet";
import { useRoom } from "../../../room/context";
import { useDraft } from "../../../room/drafts";
import { t, Words } from "../../../text/words";
import type { View } from "../../../wire";
import { isDead, isRemoved } from "../../nights/seats";
import { requestedChannel } from "../channels";
import { useForum } from "../context";
import { Pane } from "../Pane";

interface Arrangement {
  name: string;
  seats: string[];
}

export function RoomsPage({ game, head }: { game: View; head: ComponentChildren }) {
  const { send } = useRoom();
  const { openTab } = useForum();
  // The form is open for a room's channel, or with an empty one for a new room.
  const [editing, edit] = useState<string | null>(null);
  const rooms = Object.entries(marks(game, "room-name"))
    .map(([channel, name]) => ({ channel, name, seats: mark(game, "room-seats", channel) }))
    .sort((one, other) => Number(!one.seats.length) - Number(!other.seats.length));
  const visit = (channel: string) => {
    requestedChannel.value = channel;
    openTab("private");
  };
  const foot = (
    <Button look="main" icon={plus} onClick={() => edit("")}>
      {t("ui.rooms.new")}
    </Button>
  );
  return (
    <Pane head={head} foot={foot}>
      <p class="aside-note fine">{t("ui.rooms.about")}</p>
      {rooms.map(({ channel, name, seats }) => (
        <section key={channel} class="desk-item panel stack">
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="fine">
            <Words of="ui.rooms.members" values={seats} />
          </p>
          <div class="desk-buttons">
            <Button onClick={() => visit(channel)}>{t("ui.rooms.read")}</Button>
            <Button onClick={() => edit(channel)}>
              {t(seats.length ? "ui.rooms.change" : "ui.rooms.reopen")}
            </Button>
            {seats.length > 0 && (
              <ConfirmButton
                warning={t("ui.rooms.close-warning")}
                onClick={() => send({ type: "close-room", channel })}
              >
                {t("ui.rooms.close")}
              </ConfirmButton>
            )}
          </div>
        </section>
      ))}
      {editing !== null && <RoomForm game={game} channel={editing} onClose={() => edit(null)} />}
    </Pane>
  );
}

function RoomForm({ game, channel, onClose }: { game: View; channel: string; onClose(): void }) {
  const { send } = useRoom();
  const blank: Arrangement = { name: "", seats: [] };
  const unsent = useDraft("desk/room", blank);
  // A change starts from the room as it is, so that an old draft can't bring back somebody who has died.
  const change = useState<Arrangement>({
    name: mark(game, "room-name", channel),
    seats: [...mark(game, "room-seats", channel)],
  });
  const [{ name, seats }, set] = channel ? change : unsent;
  const toggle = (seat: string) =>
    set({ name, seats: seats.includes(seat) ? seats.filter((it) => it !== seat) : [...seats, seat] });
  async function save() {
    if (!(await send({ type: "set-room", name, seats, channel: channel || null }))) return;
    set(blank);
    onClose();
  }
  const mixed = new Set(seats.map((seat) => isDead(game, seat))).size > 1;
  const foot = (
    <>
      {mixed && <p class="hint">{t("ui.rooms.mixed")}</p>}
      <Button look="main" disabled={!name.trim() || !seats.length} onClick={save}>
        {t(channel ? "ui.rooms.save" : "ui.rooms.open")}
      </Button>
    </>
  );
  return (
    <Sheet title={t(channel ? "ui.rooms.change-title" : "ui.rooms.new")} foot={foot} onClose={onClose}>
      <Field label={t("ui.rooms.name")} value={name} onInput={(typed) => set({ name: typed, seats })} />
      <p class="fine">{t("ui.rooms.help")}</p>
      <div class="offers room-guests">
        {game.players
          .filter(({ seat }) => !isRemoved(game, seat) || seats.includes(seat))
          .map(({ seat, name: player }) => (
            <button
              key={seat}
              type="button"
              data-repeats
              aria-pressed={seats.includes(seat)}
              onClick={() => toggle(seat)}
            >
              <SeatAvatar game={game} seat={seat} />
              <span>
                <bdi>{player}</bdi>
                {isDead(game, seat) && <small>{t("ui.desk.dead")}</small>}
              </span>
            </button>
          ))}
      </div>
    </Sheet>
  );
}
