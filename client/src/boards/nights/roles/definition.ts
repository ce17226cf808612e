/** A role as a host writes it, and the changes to a set-up that keep its roles and its lists in step. */

export interface Ability {
  does: string;
  verb?: string;
  uses?: number;
  nights?: string;
  self?: boolean;
  repeat?: boolean;
  strong?: boolean;
}

export interface Definition {
  team: string;
  name?: string;
  icon?: string;
  flavour?: string;
  abilities?: Ability[];
  appears?: string;
  unseen?: boolean;
  armour?: number;
  turns?: boolean;
  revenge?: boolean;
  spared?: boolean;
  meets?: string;
  inherits?: string;
  goal?: string;
}

export interface RoleOptions {
  roles: Record<string, Definition>;
  preset: string;
  deck: string[] | null;
  variants: string[][] | null;
  closed: boolean;
  stalemate: number;
}

const LONGEST_ID = 40;

/** An id made from a name, which is none of those that are taken. */
export function idFor(name: string, taken: string[]): string {
  const short = [...name.normalize().toLowerCase()].slice(0, LONGEST_ID).join("");
  const stem = short.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "role";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Trims what was typed, and drops the keys that were left blank. */
export function tidy({ abilities = [], ...role }: Definition): Definition {
  const trimmed = <T extends object>(keys: T) =>
    Object.fromEntries(
      Object.entries(keys)
        .map(([key, value]) => [key, typeof value === "string" ? value.trim() : value])
        .filter(([, value]) => value !== "" && value !== undefined),
    ) as T;
  return { ...trimmed(role), ...(abilities.length > 0 && { abilities: abilities.map(trimmed) }) };
}

/** One list is a deck, and several are variants. */
export const asLists = (lists: string[][]): Pick<RoleOptions, "deck" | "variants"> =>
  lists.length > 1 ? { deck: null, variants: lists } : { deck: lists[0] ?? [], variants: null };

/** Whether a role is nothing but a member of this team. */
export const isPlainMember = (role: object | null | undefined, of: string): boolean =>
  Object.entries(role ?? { team: "" }).every(
    ([key, value]) => key === "icon" || (key === "team" && value === of),
  );

/** Puts an entry in place of a spare one, or else of one that is repeated, so that the list keeps its length. */
export function withEntry(list: string[], entry: string, isSpare: (other: string) => boolean): string[] {
  const copies = (id: string) => list.filter((other) => other === id).length;
  const [commonest] = list.filter((id) => copies(id) > 1).sort((one, other) => copies(other) - copies(one));
  const at = list.indexOf(list.find(isSpare) ?? commonest ?? entry);
  return at < 0 ? [...list, entry] : list.map((other, index) => (index === at ? entry : other));
}

/** The set-up without one of its own roles. Nothing then names it, unless it stood in for a usual one. */
export function withoutRole(options: RoleOptions, id: string, isUsual: boolean): Partial<RoleOptions> {
  const others = Object.entries(options.roles).filter(([other]) => other !== id);
  if (isUsual) return { roles: Object.fromEntries(others) };
  const freed = ({ inherits, ...role }: Definition) =>
    inherits && inherits !== id ? { ...role, inherits } : role;
  const lists = options.variants ?? (options.deck && [options.deck]);
  return {
    roles: Object.fromEntries(others.map(([other, role]) => [other, freed(role)])),
    ...(lists && asLists(lists.map((list) => list.filter((entry) => entry !== id)))),
  };
}
