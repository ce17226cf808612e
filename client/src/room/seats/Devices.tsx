/** The devices that have opened this member's seat. */
import exit from "icon:lucide/log-out";
import screens from "icon:lucide/monitor-smartphone";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { server } from "../../net/server";
import { keepTicket, ticketFor } from "../../net/tickets";
import { Button, ConfirmButton } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { onDemand } from "../../parts/onDemand";
import { showError } from "../../parts/refusals";
import { Sheet } from "../../parts/Sheet";
import { toast } from "../../parts/Toast";
import { dateAndTime } from "../../text/language";
import { t, Words } from "../../text/words";
import type { DeviceView } from "../../wire";
import { useRoom } from "../context";
import { useDraft } from "../drafts";

const DiscordTie = onDemand("tie", async () => (await import("./DiscordTie")).DiscordTie);

const nameOf = (device: DeviceView) => device.name || t("ui.devices.unnamed");

/** The number of the latest device that this one has been shown. */
const useSeen = () => useDraft(`devices-seen-${useRoom().you}`, 0, "room");

/** Stays until the player has looked, however long ago the other device came. */
export function DeviceBanner() {
  const { devices, tie, openSheet } = useRoom();
  const [seen, setSeen] = useSeen();
  const other = [...devices, ...(tie ? [{ ...tie, name: `Discord · ${tie.name}` }] : [])]
    .filter((device) => !device.this && device.number > seen)
    .sort((one, another) => one.number - another.number)
    .at(-1);
  if (!other) return null;
  const cameLater = devices.some((device) => device.this && device.number < other.number);
  const look = () => {
    setSeen(other.number);
    openSheet("devices");
  };
  return (
    <p class="banner" role="alert">
      <span>
        <Words of={cameLater ? "ui.devices.opened" : "ui.devices.shared"} values={{ name: nameOf(other) }} />
      </span>
      <Button onClick={look}>{t("ui.devices.check")}</Button>
    </p>
  );
}

export function DevicesSheet() {
  const { room, devices, tie, closeSheet } = useRoom();
  const [, setSeen] = useSeen();
  // A tie that is made while this is open needs no banner.
  useEffect(() => {
    if (tie) setSeen((seen) => Math.max(seen, tie.number));
  }, [tie?.number]);
  async function signOthersOut() {
    try {
      keepTicket(await api.claimSeat(room.id, ticketFor(room.id)?.token ?? ""));
      closeSheet();
      toast(t("ui.devices.done"));
    } catch (error) {
      showError(error);
    }
  }
  const foot = (
    <ConfirmButton icon={exit} warning={t("ui.devices.warning")} onClick={signOthersOut}>
      {t("ui.devices.sign-out")}
    </ConfirmButton>
  );
  return (
    <Sheet title={t("ui.devices.title")} foot={foot} onClose={closeSheet}>
      <p class="fine">{t(devices.length > 1 || tie ? "ui.devices.help" : "ui.devices.alone")}</p>
      <ul class="rows devices">
        {[...devices].reverse().map((device) => (
          <li key={device.number} class="member">
            <Icon of={screens} />
            <p>
              <bdi>{nameOf(device)}</bdi>
              <small>
                {t(`ui.devices.state.${device.this ? "this" : device.online ? "online" : "offline"}`)}
              </small>
              <small>{t("ui.devices.since", { when: dateAndTime(device.since) })}</small>
            </p>
          </li>
        ))}
      </ul>
      {(server.value.discord || tie) && <DiscordTie />}
    </Sheet>
  );
}
