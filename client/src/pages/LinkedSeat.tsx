import keyring from "icon:game-icons/keyring";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, reasonFor } from "../net/api";
import { ticketFor } from "../net/tickets";
import { Button } from "../parts/controls";
import { Loading, MessagePage } from "../parts/MessagePage";
import { address, redirect } from "../router";
import { t } from "../text/words";
import type { Ticket } from "../wire";

/** These refusals are temporary, and don't mean that a token is invalid. */
export const TEMPORARY_REFUSALS = ["unreachable", "too-fast", "not-saved", "unconfirmed", "server-fault"];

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

/** Asks before a link to another seat replaces this browser's own ticket, if that is still valid. */
export function SeatClash({ own, onKeep, onSwitch }: { own: Ticket; onKeep(): void; onSwitch(): void }) {
  const [stillValid, setStillValid] = useState(false);
  useEffect(() => {
    api.checkToken(own.room, own.token).then(
      () => setStillValid(true),
      (error) => (TEMPORARY_REFUSALS.includes(reasonFor(error)[0] ?? "") ? setStillValid(true) : onSwitch()),
    );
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
