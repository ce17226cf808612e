import { roleCard } from "../../../net/rulebook";

/** Cards name a lone killer only if the list may hold one. A closed list is empty here, and may hold anybody. */
export const soloEdition = (deck: readonly string[]): string | undefined =>
  deck.length && !deck.some((entry) => roleCard(entry)?.team === "solo") ? "without-solo" : undefined;
