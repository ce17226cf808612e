import { expect, test } from "vitest";
import type { Choice, Prompt } from "../../wire";
import { gestures, readTaps, SQUARE, withTap } from "./gestures";

const HOME = "s1";
const OTHERS = ["s2", "s3", "s4"];
const PREY = ["s3", "s4"];

const choice = (action: string, options: string[] = [], then: string[] = []) => {
  const count = Math.min(1, options.length);
  return {
    action,
    options,
    min: count,
    max: count,
    then,
    table: "who",
    kind: "move",
    cover: action === "cover",
  } as unknown as Choice;
};
const asked = (...choices: Choice[]) => ({ choices: [...choices, choice("pass")] }) as Prompt;

const ROLES = {
  villager: asked(choice("cover", OTHERS)),
  seer: asked(choice("inspect", OTHERS)),
  firefighter: asked(choice("quench", [HOME, ...OTHERS])),
  ravager: asked(choice("attack", PREY), choice("ravage", PREY)),
  arsonist: asked(choice("douse", OTHERS), choice("ignite")),
  survivor: asked(choice("bar")),
  witch: asked(choice("bewitch", OTHERS, [HOME, ...OTHERS])),
};

function outcome(role: keyof typeof ROLES, taps: string[]) {
  const { move, misfit } = readTaps(ROLES[role], taps.reduce(withTap, []), HOME);
  return misfit ? `not ${misfit}` : move.flat().join(" ");
}

test.each([
  ["villager", "s1", "pass"],
  ["seer", "s2 s3", "inspect s3"],
  ["seer", "s1", "not s1"],
  ["seer", "s9", "not s9"],
  ["seer", "s1 s2", "inspect s2"],
  ["seer", "s2 square", "pass"],
  ["firefighter", "s1", "quench s1"],
  ["ravager", "s3", "attack s3"],
  ["ravager", "s1 s3", "ravage s3"],
  ["ravager", "s1 s3 s4", "attack s4"],
  ["ravager", "s1 square s3", "attack s3"],
  ["ravager", "s2", "not s2"],
  ["arsonist", "s1", "ignite"],
  ["arsonist", "s1 s2", "douse s2"],
  ["survivor", "s2 s1", "bar"],
  ["survivor", "s2", "pass"],
  ["witch", "s4 s2 s1", "bewitch s2 s1"],
  ["witch", "s2", "bewitch s2 s2"],
  ["witch", "s1 s2", "not s1"],
  ["witch", "s2 s9", "not s9"],
])("the %s taps %s: %s", (role, taps, order) => {
  expect(outcome(role, taps.split(" "))).toBe(order);
});

test("doubling any tap never changes the order", () => {
  const places = [HOME, ...OTHERS, SQUARE];
  const runs = places.flatMap((first) => places.flatMap((second) => places.map((it) => [first, second, it])));
  for (const role of Object.keys(ROLES)) {
    for (const taps of runs) {
      for (const index of taps.keys()) {
        const doubled = [...taps.slice(0, index + 1), ...taps.slice(index)];
        expect(outcome(role, doubled), `${role} ${doubled}`).toBe(outcome(role, taps));
      }
    }
  }
});

test("an action that no board has heard of gets a gesture, until the gestures run out", () => {
  const prompt = asked(...["track", "watch", "follow"].map((action) => choice(action, OTHERS)));
  expect(readTaps(prompt, ["s3"], HOME)).toEqual({ move: ["track", ["s3"]] });
  expect([...gestures(prompt).values()].map(({ action }) => action)).toEqual(["track", "watch"]);
});
