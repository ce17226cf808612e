import hourglass from "icon:game-icons/hourglass";
import doorway from "icon:game-icons/wooden-door";
import { useEffect, useState } from "preact/hooks";
import { api, isRefusal, reasonFor, TEMPORARY_REFUSALS } from "../net/api";
import { server } from "../net/server";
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
import { NameForm } from "./NameForm";

const KEY_LENGTH = 8;
const ASK_EVERY = 2_000;
/** The refusals that a member can get when they try to join again from a new device. */
const MAYBE_A_MEMBER = ["name-taken", "room-locked", "room-full"];
/** The replies after which a request may still be approved. */
const UNDECIDED = ["not-yet-approved", ...TEMPORARY_REFUSALS];

const pending = storedSignal<(PendingTicket & { code: string }) | null>("seat-request", null);

interface Props {
  room: string;
  summary: RoomSummary;
  seatKey: string | null;
}

/** The page for somebody with no ticket: they can join, enter a seat key, or ask for their seat back. */
export function JoinRoom({ room, summary, seatKey }: Props) {
  // A link's key is used only on a tap, so that an app which previews the link doesn't take the seat.
  const [key, setKey] = useState(seatKey);
  const [password, setPassword] = useState("");
  const [maybeMember, setMaybeMember] = useState(false);
  const [refusal, setRefusal] = useState<Fact | null>(null);
  const request = key === null && pending.value?.code === summary.code ? pending.value : null;
  useNewScreen(`${key === null} ${request?.number}`);

  const enter = (ticket: Ticket) => {
    keepTicket(ticket);
    if (seatKey !== null) redirect(address.value.pathname);
  };
  if (request)
    return (
      <Waiting room={room} request={request} onApproved={enter} onEnd={() => setRefusal(["request-ended"])} />
    );

  const join = async (name: string) => {
    setRefusal(null);
    const ticket = await api.join(room, name, password).catch((error) => {
      setMaybeMember(isRefusal(error, ...MAYBE_A_MEMBER));
      throw error;
    });
    enter(ticket);
  };
  const claim = async () => enter(await api.claimSeat(room, key ?? ""));
  const ask = async () => {
    setRefusal(null);
    try {
      pending.value = { ...(await api.requestSeat(room, lastName.value, password)), code: summary.code };
    } catch (error) {
      setRefusal(reasonFor(error));
    }
  };
  return (
    <MessagePage icon={doorway} title={summary.name ?? t("ui.door.title", { code: summary.code })}>
      <p class="caption">
        <Words of="ui.door.plate" values={{ name: summary.host, game: summary.rules }} />
      </p>
      {key !== null ? (
        <RequestForm action={t("ui.door.claim")} submit={claim}>
          <Field label={t("ui.door.key")} letters={KEY_LENGTH} value={key} onInput={setKey} />
        </RequestForm>
      ) : (
        <>
          {summary.locked && <p class="hint">{t("refusals.room-locked")}</p>}
          {!summary.locked && summary.in_game && !maybeMember && <p class="hint">{t("ui.door.in-game")}</p>}
          <NameForm action={t("ui.door.join")} submit={join}>
            {summary.password && (
              <Field secret label={t("ui.door.password")} value={password} onInput={setPassword} />
            )}
          </NameForm>
          {(maybeMember || summary.locked || refusal) && (
            <div class="stack">
              <p class={refusal ? "alarm" : "fine"} role="status">
                {refusal ? <FactText fact={refusal} table="refusals" /> : t("ui.door.returning")}
              </p>
              <Button onClick={ask}>{t("ui.door.thats-me")}</Button>
            </div>
          )}
        </>
      )}
      <div class="other-ways">
        {server.value.shared && (
          <Link to="/carry" class="button quiet">
            {t("ui.door.earlier")}
          </Link>
        )}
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
        if (isRefusal(error, ...UNDECIDED)) return void setTimeout(check, ASK_EVERY);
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
