/** Every word on screen comes through here. */
import { computed, signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { language, locale } from "./language";
import { opensCard, roleFinder } from "./roleNames";
import { Catalogue, type Entries, type Segment, type Values } from "./template";

export type Fact = readonly string[];

export const commonWords = signal<Entries>({});
/** The words of the parts that were fetched on demand. */
export const fetchedWords = signal<Entries>({});
export const ruleWords = signal<Entries>({});
/** A host's theme, which is the same in every language. */
export const themeWords = signal<Entries>({});
/** The names in a set-up that only its moderator may read, while it is being made. */
export const secretWords = signal<Entries>({});
export const seatNames = signal<Entries>({});
/** The roles of the game on screen. */
export const knownRoles = signal<string[]>([]);
/** See `Board.edition`. A set-up may name one too, in its wording. */
export const edition = signal<string | undefined>(undefined);

/** The entries that an edition puts in place of the usual ones. */
export function inEdition(entries: Entries, name: string | undefined): Entries {
  const prefix = `editions.${name}.`;
  const found = Object.entries(entries).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(found.map(([key, words]) => [key.slice(prefix.length), words]));
}

/** A theme comes first, so that it can put the entries of a deck's edition in its own words too. */
function editionWords(): Entries {
  const themed = inEdition(ruleWords.value, themeWords.value.edition);
  return { ...themed, ...inEdition({ ...ruleWords.value, ...themed }, edition.value) };
}

const catalogue = computed(
  () =>
    new Catalogue(
      {
        ...commonWords.value,
        ...fetchedWords.value,
        ...ruleWords.value,
        ...editionWords(),
        ...themeWords.value,
        ...secretWords.value,
      },
      seatNames.value,
      language.value,
      locale.value,
    ),
);

const PastNames = createContext<Entries>({});

/** Inside it, sentences call these seats by the names that they had at some earlier moment. */
export function NamesThen({ names, children }: { names: Entries; children: ComponentChildren }) {
  return <PastNames.Provider value={names}>{children}</PastNames.Provider>;
}

export const useNamesThen = (): Entries => useContext(PastNames);

/** An entry in pieces. `names` replace the seats' present ones. */
export function fill(key: string, values: Values | undefined, names: Entries): Segment[] {
  const now = catalogue.value;
  return new Catalogue(now.entries, { ...now.names, ...names }, now.language, now.locale).fill(key, values);
}

/** An entry as plain text, for labels and speech. */
export function t(key: string, values?: Values): string {
  return catalogue.value
    .fill(key, values)
    .map(({ text }) => text)
    .join("");
}

export function formatFact([kind, ...values]: Fact, table = "facts"): string {
  return t(`${table}.${kind}`, values);
}

export const hasText = (key: string): boolean => key in catalogue.value.entries;
/** A name is never a template, since a host's theme may have replaced it. */
export const nameIn = (table: string, id: string): string => catalogue.value.name(table, id);
export const placeName = (place: string): string => catalogue.value.name("who", place);
export const roleName = (role: string): string => catalogue.value.name("roles", role);

/** Joins phrases with commas, leaving out any that don't apply. */
export const commaList = (phrases: unknown[]): string => phrases.filter(Boolean).join(t("list.comma"));

/** The names in a table that have this field: `rulings` and `title` finds each `rulings.<name>.title`. */
export function namesIn(table: string, field: string): string[] {
  return Object.keys(catalogue.value.entries)
    .filter((key) => key.startsWith(`${table}.`) && key.endsWith(`.${field}`))
    .map((key) => key.slice(table.length + 1, -field.length - 1));
}

const findRoles = computed(() => {
  const named = knownRoles.value.filter((role) => hasText(`roles.${role}.name`));
  return roleFinder(new Map(named.map((role) => [roleName(role), role])));
});

/** A plain text, in which each role's name opens its card. */
export function withRoles(text: string) {
  return findRoles
    .value(text)
    .map(({ text, role }) => (role ? <span ref={opensCard(role)}>{text}</span> : text));
}

export function RoleName({ of: role }: { of: string }) {
  return <bdi ref={opensCard(role)}>{roleName(role)}</bdi>;
}

function draw({ text, kind, role }: Segment) {
  if (kind === "words") return withRoles(text);
  return <bdi class={kind}>{role ? <span ref={opensCard(role)}>{text}</span> : text}</bdi>;
}

/** An entry with its names in bold, and each value kept from reordering the words around it. */
export function Words({ of, values }: { of: string; values?: Values }) {
  return <span>{fill(of, values, useNamesThen()).map(draw)}</span>;
}

export function FactText({ fact: [kind, ...values], table = "facts" }: { fact: Fact; table?: string }) {
  return <Words of={`${table}.${kind}`} values={values} />;
}

/** An item of a list for each fact. */
export function FactItems({ facts }: { facts: Fact[] }) {
  return facts.map((fact) => (
    <li key={fact.join()}>
      <FactText fact={fact} />
    </li>
  ));
}

/** A claim's own words. Its sentence opens with the speaker's name and a colon, which are left out. */
export function Quote({ fact: [kind, ...values], table = "facts" }: { fact: Fact; table?: string }) {
  const [, , opening, ...rest] = fill(`${table}.${kind}`, values, useNamesThen());
  return (
    <span>
      {opening?.text.replace(/^\s*:\s*/, "")}
      {rest.map(draw)}
    </span>
  );
}
