/** Reconciles two devices' versions of a draft, so that nothing typed on either is lost. */

/** A draft on this device. Each text is JSON, or is empty for a blank draft. */
export interface LocalDraft {
  value: string;
  /** What the server held at `revision`. */
  base: string;
  revision: number;
  /** What was last sent, until the server has answered. */
  sent?: string;
}

export const NEVER_SAVED: LocalDraft = { value: "", base: "", revision: 0 };

export function parseDraft(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Takes in the server's version. A change that is still unsaved afterwards makes `value` differ from `base`. */
export function reconcile(local: LocalDraft, revision: number, theirs: string): LocalDraft {
  // What was sent may still be on its way.
  if (revision === local.revision && theirs === local.base && theirs !== local.sent) return local;
  // An earlier revision comes from a server that was restored from a backup.
  const nothingNew = theirs === local.sent || revision < local.revision;
  const value = nothingNew ? local.value : mergeJson(local.base, local.value, theirs);
  return { value, base: theirs, revision };
}

function mergeJson(base: string, mine: string, theirs: string): string {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  if (!mine || !theirs) return mine || theirs;
  return JSON.stringify(merge(parseDraft(base), parseDraft(mine), parseDraft(theirs), true)) ?? mine;
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** If both changed it, texts and lists are joined, and otherwise this device's version stands. */
function merge(base: unknown, mine: unknown, theirs: unknown, byField = false): unknown {
  if (same(mine, base)) return theirs;
  if (same(theirs, base)) return mine;
  if (typeof mine === "string" && typeof theirs === "string") return joinTexts(theirs, mine);
  if (Array.isArray(mine) && Array.isArray(theirs))
    return [...theirs, ...mine.filter((item) => !theirs.some((other) => same(item, other)))];
  if (!byField || !isRecord(mine) || !isRecord(theirs)) return mine ?? theirs;
  const before = isRecord(base) ? base : {};
  const fields = Object.keys({ ...theirs, ...mine });
  return Object.fromEntries(fields.map((field) => [field, merge(before[field], mine[field], theirs[field])]));
}

/** One text after the other, without repeating the lines with which both begin. */
function joinTexts(first: string, second: string): string {
  if (first.startsWith(second)) return first;
  if (second.startsWith(first)) return second;
  const [firstLines, secondLines] = [first.split("\n"), second.split("\n")];
  const shared = secondLines.findIndex((line, index) => line !== firstLines[index]);
  return `${first.trimEnd()}\n\n${secondLines.slice(shared).join("\n")}`;
}
