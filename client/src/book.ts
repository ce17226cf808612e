/** The rule book in use: one game's guide, its words, its icons and its family of screens. */
import { batch, signal } from "@preact/signals";
import { type Board, loadBoard } from "./boards/board";
import { api } from "./net/api";
import type { Glyph } from "./parts/Icon";
import { language } from "./text/language";
import { commonWords, edition, ruleWords, seatNames, themeWords } from "./text/words";
import type { Guide, RoleCard, RoomView, Rulebook, View } from "./wire";

export interface Book extends Rulebook {
  board: Board;
  glyphs: Record<string, Glyph>;
}

/** The games on offer. */
export const guides = signal<Guide[]>([]);
const current = signal<Book | null>(null);
const shelf = new Map<string, Book>();

/** Everything is fetched whole and before the deal, so that no request gives a role away. */
export async function fetchBook(rules: string, tag = language.peek()): Promise<Book> {
  const shelved = shelf.get(`${tag}/${rules}`);
  if (shelved) return shelved;
  const [rulebook, sprite] = await Promise.all([api.rulebook(rules, tag), import("sprite:roles")]);
  const fetched = { ...rulebook, glyphs: sprite.default, board: await loadBoard(rulebook.guide.board) };
  shelf.set(`${tag}/${rules}`, fetched);
  return fetched;
}

export function openBook(opened: Book, game?: View | null, room?: RoomView): void {
  batch(() => {
    current.value = opened;
    // A board may ask the open book for its deck.
    const deck = game ? opened.board.deck(game) : room?.plan.deck;
    ruleWords.value = opened.text;
    themeWords.value = game?.wording ?? room?.wording ?? {};
    edition.value = deck && opened.board.edition?.(deck);
    seatNames.value = Object.fromEntries(game?.players.map(({ seat, name }) => [seat, name]) ?? []);
  });
}

/** Changes every word on screen at once, and nothing else. */
export async function readIn(tag: string): Promise<void> {
  const rules = current.peek()?.guide.id;
  const [words, translated] = await Promise.all([api.text(tag), rules ? fetchBook(rules, tag) : null]);
  if (current.peek()?.guide.id !== rules) return readIn(tag);
  batch(() => {
    language.value = tag;
    commonWords.value = words;
    ruleWords.value = translated?.text ?? {};
  });
  document.documentElement.lang = tag;
}

export function book(): Book {
  if (!current.value) throw new Error("No rule book is open.");
  return current.value;
}

/** All that a deck can hold: the roles, and then any wildcards. */
export function deckEntries(): RoleCard[] {
  const { roles, wildcards } = book().guide;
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
