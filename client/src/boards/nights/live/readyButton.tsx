import { isTask } from "../../../net/facts";
import { Button, StatusLine } from "../../../parts/controls";
import { t } from "../../../text/words";
import type { LiveDisplay, PhaseContext } from "./phase";
import { readyCount } from "./state";

/** With no timers, the news stays up until every living player has tapped this button. */
export function withReadyButton(
  { game, prompt, answer, act }: PhaseContext,
  display: LiveDisplay,
): LiveDisplay {
  if (!prompt || !isTask(prompt, "read-news")) return display;
  const main = answer ? (
    <StatusLine done>{t("ui.table.ready-count", readyCount(game))}</StatusLine>
  ) : (
    <Button look="main" onClick={() => act("ready")}>
      {t("ui.table.ready")}
    </Button>
  );
  return { ...display, actions: ["ready"], main };
}
