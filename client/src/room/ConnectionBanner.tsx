import { useServerTime } from "../net/clock";
import { Button } from "../parts/controls";
import { t, Words } from "../text/words";
import { useRoom } from "./context";

/** Shows a banner if this device is disconnected, or if the host has gone. */
export function ConnectionBanner() {
  const { connected, presence, hostName, isTable, isHost, send } = useRoom();
  const now = useServerTime(presence.claimable !== null);
  if (!connected) {
    return (
      <p class="banner lost" role="status">
        <span class="ember" />
        {t("ui.reconnecting")}
      </p>
    );
  }
  if (isTable || isHost || presence.claimable === null || now < presence.claimable) return null;
  return (
    <p class="banner" role="status">
      <Words of="ui.host.away" values={{ name: hostName }} />
      <Button onClick={() => send({ type: "claim-host" })}>{t("ui.host.claim")}</Button>
    </p>
  );
}
