import { mark } from "../../../net/marks";
import { Button, StatusLine } from "../../../parts/controls";
import { t } from "../../../text/words";
import type { LiveDisplay, PhaseContext } from "./phase";
import { present } from "./state";

/** With no timers, the news stays up until every living player has tapped this button. */
export function withReadyButton(
  { game, prompt, answer, act }: PhaseContext,
  display: LiveDisplay,
): LiveDisplay {
  if (prompt?.task[0] !== "read-news") return display;
  const living = present(game);
  const ready = living.filter((seat) => mark(game, "ready", seat));
  const main = answer ? (
    <StatusLine done>{t("ui.table.ready-count", { ready: ready.length, living: living.length })}</StatusLine>
  ) : (
    <Button look="main" onClick={() => act("ready")}>
      {t("ui.table.ready")}
    </Button>
  );
  return { ...display, actions: ["ready"], main };
}
