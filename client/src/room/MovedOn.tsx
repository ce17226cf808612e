/** For somebody who is still looking at a finished game, when the host has gone on to the lobby or the next. */
import { useEffect } from "preact/hooks";
import { useServerTime } from "../net/clock";
import { Button } from "../parts/controls";
import { toast } from "../parts/Toast";
import { t, Words } from "../text/words";
import { useRoom } from "./context";
import { takenAlongAt } from "./finishedGame";

/** In seconds: a longer wait isn't counted down. */
const SOON = 60;

export function MoveOnButton({ look }: { look?: "main" }) {
  const { ahead, moveOn } = useRoom();
  return (
    <Button look={look} class="move-on" onClick={moveOn}>
      {t(`ui.moved-on.go.${ahead?.game ? (ahead.game.seat ? "play" : "watch") : "lobby"}`)}
    </Button>
  );
}

export function MovedOnBanner() {
  const { ahead, hostName, moveOn } = useRoom();
  const at = ahead ? takenAlongAt(ahead) : Infinity;
  const seconds = Math.ceil((at - useServerTime(Number.isFinite(at))) / 1000);
  const due = seconds <= 0;
  useEffect(() => {
    if (!due) return;
    moveOn();
    toast(t("ui.moved-on.taken"));
  }, [due]);
  if (!ahead) return null;
  return (
    <p class="banner">
      <span>
        <span role="status">
          <Words of={`ui.moved-on.${ahead.game ? "dealt" : "lobby"}`} values={{ name: hostName }} />
        </span>{" "}
        {!due && seconds <= SOON && <strong>{t("ui.moved-on.soon", { seconds })}</strong>}
      </span>
      <MoveOnButton />
    </p>
  );
}
