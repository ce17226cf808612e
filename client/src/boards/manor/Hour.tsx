import pause from "icon:lucide/pause";
import { useServerTime } from "../../net/clock";
import { classes } from "../../parts/classes";
import { Icon } from "../../parts/Icon";
import { nameIn, t } from "../../text/words";
import type { Clock, View } from "../../wire";
import { SealButton } from "./Seal";
import { moment, span } from "./time";

const NEARLY_UP = 0.08;

/** Which day or night it is, and when it ends by the reader's own clock. */
export function Hour({ game: { phase, clock, ending } }: { game: View }) {
  const until = clock?.deadline ? t(`ui.hour.until.${phase.name}`, { when: moment(clock.deadline) }) : "";
  return (
    <div class="hour">
      <h1>{ending ? t("ui.hour.over") : t(`ui.hour.${phase.sky}`, { day: phase.day })}</h1>
      <bdi class="hour-place">{nameIn("theme", "place")}</bdi>
      <p>{clock && !clock.deadline ? t("ui.timer.paused") : until}</p>
      {clock && <Countdown clock={clock} />}
    </div>
  );
}

export function Heading({ game }: { game: View }) {
  return (
    <>
      <Hour game={game} />
      {game.seat && <SealButton />}
    </>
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
      {span(Math.ceil(remaining / 1000), true)}
    </div>
  );
}
