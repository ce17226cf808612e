import hourglass from "icon:game-icons/hourglass";
import doorway from "icon:game-icons/wooden-door";
import { useEffect, useState } from "preact/hooks";
import { api, reasonFor } from "../net/api";
import { keepTicket, lastName } from "../net/tickets";
import { Button, Field, Link } from "../parts/controls";
import { LanguageChoice } from "../parts/LanguageChoice";
import { MessagePage } from "../parts/MessagePage";
import { RequestForm } from "../parts/RequestForm";
import { useNewScreen } from "../parts/taps";
import { address, redirect } from "../router";
import { storedSignal } from "../storage";
import { type Fact, FactText, t, Words } from "../text/words";
import type { PendingTicket, RoomSummary, Ticket } from "../wire";
import { PASSING } from "./LinkedSeat";
import { NameForm } from "./NameForm";

const KEY_LENGTH = 8;
const ASK_EVERY = 2_000;
/** Refusals that somebody meets who is in the room already. */
const SHUT_OUT = ["name-taken", "room-locked", "room-full"];
/** Answers after which a request may yet be approved. */
const UNDECIDED = ["not-yet-approved", ...PASSING];

const pending = storedSignal<(PendingTicket & { code: string }) | null>("seat-request", null);

/** Where somebody with no ticket joins, brings a key, or asks for their seat back. */
export function JoinRoom({
  room,
  plate,
  seatKey,
}: {
  room: string;
  plate: RoomSummary;
  seatKey: string | null;
}) {
  // A link's key is used only on a tap, so that an app which previews the link doesn't take the seat.
  const [key, setKey] = useState(seatKey);
  const [password, setPassword] = useState("");
  const [known, setKnown] = useState(false);
  const [setback, setSetback] = useState<Fact | null>(null);
  const request = key === null && pending.value?.code === plate.code ? pending.value : null;
  useNewScreen(`${key === null} ${request?.number}`);

  const enter = (ticket: Ticket) => {
    keepTicket(ticket);
    if (seatKey !== null) redirect(address.value.pathname);
  };
  if (request)
    return (
      <Waiting room={room} request={request} onApproved={enter} onEnd={() => setSetback(["request-ended"])} />
    );

  const join = async (name: string) => {
    setSetback(null);
    const ticket = await api.join(room, name, password).catch((error) => {
      setKnown(SHUT_OUT.includes(reasonFor(error)[0] ?? ""));
      throw error;
    });
    enter(ticket);
  };
  const claim = async () => enter(await api.claimSeat(room, key ?? ""));
  const ask = async () => {
    setSetback(null);
    try {
      pending.value = { ...(await api.requestSeat(room, lastName.value, password)), code: plate.code };
    } catch (error) {
      setSetback(reasonFor(error));
    }
  };
  return (
    <MessagePage icon={doorway} title={t("ui.door.title", { code: plate.code })}>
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
          {!plate.locked && plate.in_game && !known && <p class="hint">{t("ui.door.in-game")}</p>}
          <NameForm action={t("ui.door.join")} submit={join}>
            {plate.password && (
              <Field secret label={t("ui.door.password")} value={password} onInput={setPassword} />
            )}
          </NameForm>
          {(known || plate.locked || setback) && (
            <div class="stack">
              <p class={setback ? "alarm" : "fine"} role="status">
                {setback ? <FactText fact={setback} table="refusals" /> : t("ui.door.returning")}
              </p>
              <Button onClick={ask}>{t("ui.door.thats-me")}</Button>
            </div>
          )}
        </>
      )}
      <div class="other-ways">
        <Button look="quiet" onClick={() => setKey(key === null ? "" : null)}>
          {t(key === null ? "ui.door.have-key" : "ui.door.no-key")}
        </Button>
        <Link to={`${address.value.pathname.replace(/\/$/, "")}/table`} class="button quiet">
          {t("ui.door.table")}
        </Link>
      </div>
      <LanguageChoice />
    </MessagePage>
  );
}

interface WaitingProps {
  room: string;
  request: PendingTicket;
  onApproved(ticket: Ticket): void;
  onEnd(): void;
}

function Waiting({ room, request, onApproved, onEnd }: WaitingProps) {
  const { token, number, helpers, needed } = request;
  const stop = () => {
    pending.value = null;
  };
  useEffect(() => {
    let wanted = true;
    async function check() {
      if (!wanted) return;
      try {
        onApproved(await api.checkToken(room, token));
      } catch (error) {
        if (UNDECIDED.includes(reasonFor(error)[0] ?? "")) return void setTimeout(check, ASK_EVERY);
        if (!wanted) return;
        onEnd();
      }
      stop();
    }
    check();
    return () => {
      wanted = false;
    };
  }, [token]);
  const whom = needed > 1 ? "two" : helpers.length > 1 ? "any" : "named";
  return (
    <MessagePage icon={hourglass} title={t("ui.door.waiting")}>
      <p class="caption">
        <Words of={`ui.door.show-number.${whom}`} values={{ name: helpers[0] ?? "" }} />
      </p>
      <p class="code request-number">{number}</p>
      <p class="fine">{t("ui.door.stay")}</p>
      <Button look="quiet" onClick={stop}>
        {t("ui.door.again")}
      </Button>
    </MessagePage>
  );
}
