/** The active rulebook: one game's guide, words and icons. */

import type { Glyph } from "icon:*";
import { batch, signal } from "@preact/signals";
import { language } from "../text/language";
import { commonWords, ruleWords } from "../text/words";
import type { Guide, RoleCard, Rulebook } from "../wire";
import { api } from "./api";

export interface LoadedRulebook extends Rulebook {
  glyphs: Record<string, Glyph>;
}

/** The games that the server offers. */
export const guides = signal<Guide[]>([]);
const current = signal<LoadedRulebook | null>(null);
const cache = new Map<string, LoadedRulebook>();

export async function fetchRulebook(rules: string, tag = language.peek()): Promise<LoadedRulebook> {
  const cached = cache.get(`${tag}/${rules}`);
  if (cached) return cached;
  const [rulebook, sprite] = await Promise.all([api.rulebook(rules, tag), import("sprite:roles")]);
  const fetched = { ...rulebook, glyphs: sprite.default };
  cache.set(`${tag}/${rules}`, fetched);
  return fetched;
}

export function activateRulebook(rulebook: LoadedRulebook): void {
  current.value = rulebook;
  ruleWords.value = rulebook.text;
}

/** Switches every word on screen to another language at once. */
export async function switchLanguage(tag: string): Promise<void> {
  const rules = current.peek()?.guide.id;
  const [words, translated] = await Promise.all([api.text(tag), rules ? fetchRulebook(rules, tag) : null]);
  if (current.peek()?.guide.id !== rules) return switchLanguage(tag);
  batch(() => {
    language.value = tag;
    commonWords.value = words;
    ruleWords.value = translated?.text ?? {};
  });
  document.documentElement.lang = tag;
}

export function rulebook(): LoadedRulebook {
  if (!current.value) throw new Error("No rulebook is active.");
  return current.value;
}

/** Everything that a deck can hold: the roles, and then any wildcards. */
export function deckEntries(): RoleCard[] {
  const { roles, wildcards } = rulebook().guide;
  return [...roles, ...wildcards.map((wildcard) => ({ ...wildcard, wakes: false, most: null, bundle: 1 }))];
}

export function roleCard(role: string): RoleCard | undefined {
  return deckEntries().find(({ id }) => id === role);
}

/** A deck's different roles in the guide's order, each with its number of copies. */
export function countRoles(deck: readonly string[]): [RoleCard, number][] {
  return deckEntries()
    .map((role): [RoleCard, number] => [role, deck.filter((id) => id === role.id).length])
    .filter(([, copies]) => copies > 0);
}
