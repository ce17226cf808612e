import keyring from "icon:game-icons/keyring";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, isRefusal, TEMPORARY_REFUSALS } from "../net/api";
import { keepTicket, ticketFor } from "../net/tickets";
import { Button, Link } from "../parts/controls";
import { Loading, MessagePage } from "../parts/MessagePage";
import { RequestForm } from "../parts/RequestForm";
import { showError } from "../parts/refusals";
import { address, redirect } from "../router";
import { type Fact, FactText, t } from "../text/words";
import type { Ticket } from "../wire";

/** Reads the ticket in a personal link, and takes it out of the address so that nobody shares it. */
export function useLinkedTicket(room: string, onLinked: () => void) {
  const token = new URLSearchParams(address.value.hash.slice(1)).get("token");
  const read = () => (token && token !== ticketFor(room)?.token ? { room, code: "", token } : null);
  const [ticket, setTicket] = useState<Ticket | null>(read);
  useLayoutEffect(() => {
    if (!token) return;
    setTicket(read());
    onLinked();
    redirect(address.value.pathname);
  }, [token]);
  return [ticket, setTicket] as const;
}

/** The reasons for which a link opens its seat only after a tap, so that a preview of it changes nothing. */
export const OPENED_BY_A_TAP = ["link-unopened", "seat-shared"];

export function OpenSeat({ reason, ticket, onDone }: { reason: Fact; ticket: Ticket; onDone(): void }) {
  const shared = reason[0] === "seat-shared";
  const open = async (keepOthers: boolean) => {
    keepTicket(await api.claimSeat(ticket.room, ticket.token, keepOthers));
    onDone();
  };
  const share = () => open(true).catch(showError);
  return (
    <MessagePage icon={keyring} title={t("ui.devices.open-title")}>
      <p class="caption">
        <FactText fact={reason} table="refusals" />
      </p>
      <RequestForm
        action={t(shared ? "ui.devices.only-here" : "ui.devices.open")}
        submit={() => open(false)}
      />
      {shared && <Button onClick={share}>{t("ui.devices.keep")}</Button>}
      <Link to="/" class="button quiet">
        {t("ui.go-home")}
      </Link>
    </MessagePage>
  );
}

interface ClashProps {
  own: Ticket;
  linked: Ticket | null;
  onKeep(): void;
  onSwitch(): void;
}

/** Asks before a link to another seat replaces this browser's own ticket, if that is still valid. */
export function SeatClash({ own, linked, onKeep, onSwitch }: ClashProps) {
  const [stillValid, setStillValid] = useState(false);
  async function compare() {
    // The link may be the one that this browser traded for its ticket.
    const opened = linked && (await api.checkToken(own.room, linked.token).catch(() => null));
    if (opened?.token === own.token) onKeep();
    else setStillValid(true);
  }
  useEffect(() => {
    api
      .checkToken(own.room, own.token)
      .then(compare, (error) => (isRefusal(error, ...TEMPORARY_REFUSALS) ? setStillValid(true) : onSwitch()));
  }, [own.token]);
  if (!stillValid) return <Loading />;
  return (
    <MessagePage icon={keyring} title={t("ui.personal.clash")}>
      <p class="caption">{t("ui.personal.clash-help")}</p>
      <Button look="main" onClick={onKeep}>
        {t("ui.personal.keep")}
      </Button>
      <Button onClick={onSwitch}>{t("ui.personal.switch")}</Button>
    </MessagePage>
  );
}
