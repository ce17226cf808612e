/** Formats times in the reader's language and the browser's time zone. */
import { computed } from "@preact/signals";
import { locale } from "../../text/language";
import { t } from "../../text/words";

export const UNITS = { days: 86_400, hours: 3_600, minutes: 60, seconds: 1 };

const CLOCK = { hour: "numeric", minute: "2-digit" } as const;
const format = (date: Intl.DateTimeFormatOptions) =>
  computed(() => new Intl.DateTimeFormat(locale.value, { ...date, ...CLOCK }));
const today = format({});
const thisWeek = format({ weekday: "short" });
const further = format({ day: "numeric", month: "short" });

export function formatTime(at: number): string {
  if (new Date(at).toDateString() === new Date().toDateString()) return today.value.format(at);
  return (Math.abs(at - Date.now()) < 6 * UNITS.days * 1000 ? thisWeek : further).value.format(at);
}

/** Writes the two largest units, as in "1d 12h". If `brief`, a count of 10 or more stands without the second. */
export function formatDuration(seconds: number, brief = false): string {
  const parts = Object.entries(UNITS).map(([unit, size], index, units) => ({
    unit,
    count: Math.floor((seconds % (units[index - 1]?.[1] ?? Number.POSITIVE_INFINITY)) / size),
  }));
  const largest = parts.findIndex(({ count }) => count > 0);
  const most = brief && (parts[largest]?.count ?? 0) >= 10 ? 1 : 2;
  const shown =
    largest < 0 ? parts.slice(-1) : parts.slice(largest, largest + most).filter(({ count }) => count > 0);
  return shown.map(({ unit, count }) => t(`ui.span.${unit}`, { count })).join(" ");
}

/** The reader's own time of day when the clocks in `timeZone` next show `timeOfDay`. */
export function nextAt(timeOfDay: string, timeZone: string): string | null {
  const minutesOf = (time: string) => {
    const [hours = 0, minutes = 0] = time.split(/[:.]/).map(Number);
    return hours * 60 + minutes;
  };
  try {
    const clock = new Intl.DateTimeFormat("en-GB", { ...CLOCK, timeZone });
    const lead = (at: number) => minutesOf(timeOfDay) - minutesOf(clock.format(at));
    const guess = Date.now() + ((lead(Date.now()) + 24 * 60) % (24 * 60)) * 60_000;
    // The zone's clocks may change before then, so the guess is corrected once.
    return today.value.format(guess + lead(guess) * 60_000);
  } catch {
    return null; // The zone or the time doesn't exist, which the set-up form reports.
  }
}

const inFull = format({ weekday: "short", day: "numeric", month: "short", timeZoneName: "short" });

/** Writes a time with its date and the name of the reader's time zone, so that it can't be mistaken. */
export const formatDeadline = (at: number): string => inFull.value.format(at);
