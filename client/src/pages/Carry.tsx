/** Brings a seat from an earlier address, where the browser's storage for it has stayed behind. */
import keyring from "icon:game-icons/keyring";
import { useLayoutEffect, useState } from "preact/hooks";
import { api, isRefusal, Refusal } from "../net/api";
import { linkIn } from "../net/links";
import { keepTicket, ticketFor } from "../net/tickets";
import { Field, Link } from "../parts/controls";
import { MessagePage } from "../parts/MessagePage";
import { RequestForm } from "../parts/RequestForm";
import { address, redirect } from "../router";
import { t } from "../text/words";

function seatIn(link: URL | null) {
  const [, room, token] = /^\/\w+\/([\w-]+)#token=([\w-]+)/.exec(`${link?.pathname}${link?.hash}`) ?? [];
  return room && token ? { room, token } : null;
}

export function Carry() {
  const [linked] = useState(() => seatIn(address.value));
  const [typed, setTyped] = useState("");
  // The token is taken out of the address, so that nobody shares it.
  useLayoutEffect(() => redirect("/carry"), []);

  async function carry() {
    const seat = linked ?? seatIn(linkIn(typed));
    if (!seat) throw new Refusal(["not-a-personal-link"]);
    const { room, token } = seat;
    // The room's own page asks before a link replaces a seat that this browser has.
    if (ticketFor(room)) return redirect(`/room/${room}#token=${token}`);
    // The token is traded for a new one, since it has been on the clipboard and at another address.
    const ticket = await api.claimSeat(room, token).catch((error) => {
      throw isRefusal(error, "bad-key") ? new Refusal(["old-personal-link"]) : error;
    });
    keepTicket(ticket);
    redirect(`/room/${room}`);
  }
  return (
    <MessagePage icon={keyring} title={t("ui.carry.title")}>
      <p class="caption">{t(linked ? "ui.carry.linked" : "ui.carry.paste")}</p>
      <RequestForm action={t("ui.carry.bring")} submit={carry}>
        {!linked && <Field link label={t("ui.carry.link")} value={typed} onInput={setTyped} />}
      </RequestForm>
      {!linked && <p class="fine">{t("ui.carry.no-link")}</p>}
      <Link to="/" class="button quiet">
        {t("ui.go-home")}
      </Link>
    </MessagePage>
  );
}
