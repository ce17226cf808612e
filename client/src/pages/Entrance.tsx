import doorway from "icon:game-icons/wooden-door";
import { useState } from "preact/hooks";
import { api } from "../net/api";
import { dropTicket, keepTicket, ticketFor } from "../net/tickets";
import { Button, Field, Link } from "../parts/controls";
import { Fetched } from "../parts/Fetched";
import { LanguageChoice } from "../parts/LanguageChoice";
import { Notice, Refused } from "../parts/Notice";
import { Room } from "../room/Room";
import { address, redirect } from "../router";
import { type Fact, t, Words } from "../text/words";
import type { Doorplate } from "../wire";
import { CodeForm } from "./Home";
import { SeatClash, useLinkedTicket } from "./LinkedSeat";
import { NameForm, RequestForm } from "./NameForm";

const KEY_LENGTH = 8;
/** Farewells that were addressed to this person. */
const SENT_AWAY = ["removed", "left", "moved", "reissued", "room-closed"];
/** Farewells for a ticket that went stale while its holder was elsewhere. */
const STALE = ["unknown-seat", "no-room"];

/** A room's address: the room itself for a member, and its door for anybody else. */
export function Entrance({ room }: { room: string }) {
  const [sentAway, setSentAway] = useState<Fact | null>(null);
  const [linked, setLinked] = useLinkedTicket(room, () => setSentAway(null));
  const [switching, setSwitching] = useState(false);
  const ticket = linked ?? ticketFor(room);
  const key = new URLSearchParams(address.value.hash.slice(1)).get("key");

  if (sentAway) {
    return (
      <Refused reason={sentAway}>
        <Button onClick={() => setSentAway(null)}>{t("ui.door.again")}</Button>
      </Refused>
    );
  }
  if ((linked || key) && ticketFor(room) && !switching) {
    const keep = () => {
      setLinked(null);
      redirect(address.value.pathname);
    };
    return <SeatClash onKeep={keep} onSwitch={() => setSwitching(true)} />;
  }
  if (key || !ticket) {
    return (
      <Fetched load={() => api.doorplate(room)} otherwise={<CodeForm />}>
        {(plate) => <Door room={room} plate={plate} seatKey={key} />}
      </Fetched>
    );
  }
  const farewell = (reason: Fact) => {
    const [kind = ""] = reason;
    if (linked || SENT_AWAY.includes(kind)) setSentAway(reason);
    setLinked(null);
    if ([...SENT_AWAY, ...STALE].includes(kind)) dropTicket(ticket);
  };
  // An old room may have lost its code to a new one, whose door this address then leads to.
  const welcome = (code: string) => {
    keepTicket({ ...ticket, code });
    setLinked(null);
    setSwitching(false);
  };
  return (
    <Room
      key={ticket.token}
      room={ticket.room}
      token={ticket.token}
      onWelcome={welcome}
      onFarewell={farewell}
    />
  );
}

function Door({ room, plate, seatKey }: { room: string; plate: Doorplate; seatKey: string | null }) {
  // A link's key is used only on a tap, so that an app which previews the link doesn't take the seat.
  const [key, setKey] = useState(seatKey);
  const [password, setPassword] = useState("");
  const join = async (name: string) => {
    keepTicket(await api.join(room, name, password));
    redirect(address.value.pathname);
  };
  const claim = async () => {
    keepTicket(await api.claimSeat(room, key ?? ""));
    redirect(address.value.pathname);
  };
  return (
    <Notice icon={doorway} title={t("ui.door.title", { code: plate.code })}>
      <p class="caption">
        <Words of="ui.door.plate" values={{ name: plate.host, game: plate.rules }} />
      </p>
      {key !== null ? (
        <RequestForm action={t("ui.door.claim")} submit={claim}>
          <Field label={t("ui.door.key")} letters={KEY_LENGTH} value={key} onInput={setKey} />
        </RequestForm>
      ) : (
        <>
          {plate.locked && <p class="hint">{t("refusals.room-locked")}</p>}
          {!plate.locked && plate.in_game && <p class="hint">{t("ui.door.in-game")}</p>}
          <NameForm action={t("ui.door.join")} submit={join}>
            {plate.password && (
              <Field secret label={t("ui.door.password")} value={password} onInput={setPassword} />
            )}
          </NameForm>
        </>
      )}
      <div>
        <Button look="quiet" onClick={() => setKey(key === null ? "" : null)}>
          {t(key === null ? "ui.door.have-key" : "ui.door.no-key")}
        </Button>
        <Link to={`${address.value.pathname.replace(/\/$/, "")}/table`} class="button quiet">
          {t("ui.door.table")}
        </Link>
      </div>
      <LanguageChoice />
    </Notice>
  );
}
