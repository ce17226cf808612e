/** For a server behind a quick tunnel: that its address won't last, and what to do when it has changed. */
import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../../net/api";
import { linkIn } from "../../net/links";
import { pace } from "../../net/pace";
import { ticketFor } from "../../net/tickets";
import { CopyLink } from "../../parts/CopyLink";
import { Button, Field } from "../../parts/controls";
import { RequestForm } from "../../parts/RequestForm";
import { Sheet } from "../../parts/Sheet";
import { t } from "../../text/words";
import { personalLink, publicOrigin } from "../addresses";
import { useRoom } from "../context";
import { useDraft } from "../drafts";

/** A connection that is down for less than this, in milliseconds, has probably only slept. */
const LOST_AFTER = 8_000;

export function SharedAddress() {
  const { room, connected, isHost, isTable } = useRoom();
  const [open, setOpen] = useState(false);
  const [lost, setLost] = useState(false);
  const origin = publicOrigin(room);
  const token = ticketFor(room.id)?.token ?? "";
  // The warning comes again when the token changes, since the link that was saved has then stopped working.
  const [warnedFor, setWarnedFor] = useDraft("address-warning", "", "room");
  const [announced, setAnnounced] = useDraft("address", "", "room");

  useEffect(() => {
    if (!announced) setAnnounced(origin);
  }, []);
  useEffect(() => {
    setLost(false);
    const timer = !connected && origin === location.origin && setTimeout(setLost, LOST_AFTER, true);
    return () => clearTimeout(timer || undefined);
  }, [connected]);

  const read = () => {
    setWarnedFor(token);
    setOpen(true);
  };
  if (isTable) return null;
  return (
    <>
      {lost ? (
        <p class="banner" role="status">
          {t("ui.sharing.lost")}
          <Button onClick={() => setOpen(true)}>{t("ui.sharing.new-address")}</Button>
        </p>
      ) : isHost && announced && announced !== origin ? (
        <p class="banner" role="status">
          {t("ui.sharing.changed")}
          <CopyLink link={room.link} label={t("ui.invite.copy")} onCopied={() => setAnnounced(origin)} />
        </p>
      ) : (
        (pace().longPhases || room.group) &&
        warnedFor !== token && (
          <p class="banner" role="status">
            {t(pace().longPhases ? "ui.sharing.wont-last" : "ui.sharing.wont-last-group")}
            <Button onClick={read}>{t("ui.sharing.read")}</Button>
          </p>
        )
      )}
      {open && <AddressSheet lost={lost} token={token} onClose={() => setOpen(false)} />}
    </>
  );
}

function AddressSheet({ lost, token, onClose }: { lost: boolean; token: string; onClose(): void }) {
  const { room, isHost } = useRoom();
  const [typed, setTyped] = useState("");
  async function move() {
    const origin = linkIn(typed)?.origin;
    if (!origin || origin === location.origin) throw new Refusal(["not-the-new-link"]);
    location.assign(`${origin}/carry/${room.id}#token=${token}`);
  }
  return (
    <Sheet title={t(lost ? "ui.sharing.new-address" : "ui.sharing.title")} onClose={onClose}>
      {lost ? (
        <RequestForm action={t("ui.sharing.go")} submit={move}>
          <p>{t(isHost ? "ui.sharing.paste.host" : "ui.sharing.paste.guest")}</p>
          <Field link label={t("ui.sharing.new-link")} value={typed} onInput={setTyped} />
        </RequestForm>
      ) : (
        <p>{t("ui.sharing.why")}</p>
      )}
      <p class="fine">{t("ui.sharing.save")}</p>
      <CopyLink link={personalLink(room, token)} label={t("ui.personal.copy")} />
      {isHost && !lost && <p class="fine">{t("ui.sharing.lasting")}</p>}
    </Sheet>
  );
}
