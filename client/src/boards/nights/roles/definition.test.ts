import { expect, test } from "vitest";
import { fileInLink, setUpLink } from "../../../net/setUpLinks";
import { idFor, type RoleOptions, tidy, withEntry, withoutRole } from "./definition";

test.each([
  ["  Night Nurse! ", "night-nurse"],
  ["Médica", "médica"],
  ["🦊", "role"],
  ["Spy", "spy-3"],
  ["𐐀".repeat(48), "𐐨".repeat(40)],
])("the id of %s is %s", (name, id) => {
  expect(idFor(name, ["spy", "spy-2"])).toBe(id);
});

test("what was left blank is left out", () => {
  const typed = { team: "a", name: " Spy ", meets: " ", abilities: [{ does: "b", verb: "", repeat: false }] };
  expect(tidy(typed)).toStrictEqual({ team: "a", name: "Spy", abilities: [{ does: "b", repeat: false }] });
});

test("a new role takes the place of a spare one, or else of the commonest", () => {
  const isSpare = (id: string) => id === "spare";
  expect(withEntry(["a", "a", "spare"], "new", isSpare)).toEqual(["a", "a", "new"]);
  expect(withEntry(["a", "a", "b", "b", "b"], "new", isSpare)).toEqual(["a", "a", "new", "b", "b"]);
  expect(withEntry(["a", "b"], "new", isSpare)).toEqual(["a", "b", "new"]);
});

test("nothing names a role that has been deleted", () => {
  const roles = { spy: { team: "a" }, heir: { team: "a", inherits: "spy" } };
  const options = { roles, deck: null, variants: [["spy", "heir"], ["heir"]] } as unknown as RoleOptions;
  expect(withoutRole(options, "spy", false)).toStrictEqual({
    roles: { heir: { team: "a" } },
    deck: null,
    variants: [["heir"], ["heir"]],
  });
});

test.each(["a", "ab", 'name = "🦊 ¿Zoë?"'])(
  "a link carries %s, and is refused if it is cut short",
  (file) => {
    const { hash } = new URL(setUpLink("https://moonmoot.test", "game", file));
    expect(new TextDecoder().decode(fileInLink(`${hash}).`))).toBe(file);
    expect(() => fileInLink(hash.slice(0, -1))).toThrow("link-cut-short");
  },
);
