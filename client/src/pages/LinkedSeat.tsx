import keyring from "icon:game-icons/keyring";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { api, reasonFor } from "../net/api";
import { ticketFor } from "../net/tickets";
import { Button } from "../parts/controls";
import { Loading, MessagePage } from "../parts/MessagePage";
import { address, redirect } from "../router";
import { t } from "../text/words";
import type { Ticket } from "../wire";

/** Refusals that say nothing of a token. */
export const PASSING = ["unreachable", "too-fast", "not-saved", "unconfirmed", "server-fault"];

/** The ticket in a personal link. It leaves the address at once, so that nobody shares it by mistake. */
export function useLinkedTicket(
  room: string,
  onLinked: () => void,
): [Ticket | null, (ticket: Ticket | null) => void] {
  const token = new URLSearchParams(address.value.hash.slice(1)).get("token");
  const read = () => (token && token !== ticketFor(room)?.token ? { room, code: "", token } : null);
  const [ticket, setTicket] = useState(read);
  useLayoutEffect(() => {
    if (!token) return;
    setTicket(read());
    onLinked();
    redirect(address.value.pathname);
  }, [token]);
  return [ticket, setTicket];
}

/** A host who tries a link that they made for somebody else would lose their own seat, if they still have one. */
export function SeatClash({ own, onKeep, onSwitch }: { own: Ticket; onKeep(): void; onSwitch(): void }) {
  const [atStake, setAtStake] = useState(false);
  useEffect(() => {
    api.checkToken(own.room, own.token).then(
      () => setAtStake(true),
      (error) => (PASSING.includes(reasonFor(error)[0] ?? "") ? setAtStake(true) : onSwitch()),
    );
  }, [own.token]);
  if (!atStake) return <Loading />;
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
