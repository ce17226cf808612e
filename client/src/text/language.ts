/** Which language this player reads. */
import { computed, signal } from "@preact/signals";
import { storedSignal } from "../storage";

const FALLBACK = "en";

/** The tags of the languages that the server has. */
export const languages = signal<string[]>([]);
export const language = signal(FALLBACK);
export const chosenLanguage = storedSignal<string | null>("language", null);

const withoutRegion = (tag: string) => tag.replace(/-.*/, "");

export function preferredLanguage(): string {
  const wishes = [chosenLanguage.value, ...navigator.languages.flatMap((tag) => [tag, withoutRegion(tag)])];
  return wishes.find((tag) => tag && languages.value.includes(tag)) ?? FALLBACK;
}

/** A browser on Linux may report its system's locale, such as "en-US@posix", which `Intl` throws at. */
function isWellFormed(tag: string): boolean {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}

/** For dates, numbers and the voice: the language, in the browser's region if it has one for it. */
export const locale = computed(
  () =>
    navigator.languages.find((tag) => withoutRegion(tag) === language.value && isWellFormed(tag)) ??
    language.value,
);

/** What a language calls itself. */
export function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

const SECONDS_IN = { hour: 3_600, minute: 60, second: 1 };

/** Words a duration in the largest unit that divides it exactly. */
export function duration(seconds: number): string {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(locale.value, { style: "unit", unit });
}

export const dateAndTime = (at: number): string =>
  new Date(at).toLocaleString(locale.value, { dateStyle: "long", timeStyle: "short" });

/** Halves go to the even side, so that 60.5% and 39.5% still add up to 100. */
export const percent = (share: number): string =>
  share.toLocaleString(locale.value, { style: "percent", roundingMode: "halfEven" });
