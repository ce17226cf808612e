import laurel from "icon:game-icons/laurel-crown";
import pause from "icon:lucide/pause";
import type { ComponentChildren } from "preact";
import { useServerTime } from "../../net/clock";
import { classes } from "../../parts/classes";
import { Button } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { hasText, nameIn, t } from "../../text/words";
import type { Clock, View } from "../../wire";
import { SecretsToggle } from "./PrivacyCover";
import { formatDuration, formatTime } from "./time";

/** The countdown turns red when this fraction of the phase is left. */
const NEARLY_UP = 0.08;

/** Which day or night it is, and when it ends in the reader's own time zone. */
export function PhaseHeader({ game: { phase, clock, ending } }: { game: View }) {
  const key = `ui.phase.until.${phase.name}`;
  const until =
    clock?.deadline && t(hasText(key) ? key : "ui.phase.ends", { when: formatTime(clock.deadline) });
  return (
    <div class="phase-header">
      <h1>{ending ? t("ui.phase.over") : t(`ui.phase.${phase.sky}`, { day: phase.day })}</h1>
      {hasText("theme.place.name") && <bdi class="phase-place">{nameIn("theme", "place")}</bdi>}
      <p>{clock && (until || t("ui.timer.paused"))}</p>
      {clock && <Countdown clock={clock} />}
    </div>
  );
}

export function Heading({ game }: { game: View }) {
  return [<PhaseHeader key="phase" game={game} />, game.seat && <SecretsToggle key="secrets" />];
}

interface FinishedProps {
  game: View;
  withSecrets?: boolean;
  children?: ComponentChildren;
  onClose(): void;
}

/** Goes over a finished game's threads, with the way back to its outcome. */
export function FinishedHeading({ game, withSecrets, children, onClose }: FinishedProps) {
  return (
    <div class="forum-head">
      {withSecrets ? <Heading game={game} /> : <PhaseHeader game={game} />}
      <Button icon={laurel} onClick={onClose}>
        {t("ui.record.close")}
      </Button>
      {children}
    </div>
  );
}

function Countdown({ clock: { deadline, left, length } }: { clock: Clock }) {
  const now = useServerTime(deadline !== null);
  const remaining = Math.max(0, deadline === null ? (left ?? 0) : deadline - now);
  return (
    <div
      class={classes("countdown", remaining / length < NEARLY_UP && "alarm")}
      role="timer"
      aria-label={t(deadline === null ? "ui.timer.paused" : "ui.timer.left")}
    >
      {deadline === null && <Icon of={pause} />}
      {formatDuration(Math.ceil(remaining / 1000), true)}
    </div>
  );
}
