import pause from "icon:lucide/pause";
import { useServerTime } from "../net/clock";
import { t } from "../text/words";
import type { Clock } from "../wire";
import { classes } from "./classes";
import { Icon } from "./Icon";

const NEARLY_UP = 10;

export function Timer({ clock }: { clock?: Clock | null }) {
  const now = useServerTime(Boolean(clock?.deadline));
  if (!clock) return null;
  const paused = clock.deadline === null;
  const left = Math.max(0, clock.deadline === null ? (clock.left ?? 0) : clock.deadline - now);
  const seconds = Math.ceil(Math.min(left, clock.length) / 1000);
  return (
    <div
      class={classes("timer", seconds <= NEARLY_UP && "urgent")}
      role="timer"
      aria-label={t(paused ? "ui.timer.paused" : "ui.timer.left")}
      style={{ "--left": Math.min(1, left / clock.length) }}
    >
      {paused && <Icon of={pause} />}
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </div>
  );
}
