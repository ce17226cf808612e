import { expect, test } from "vitest";
import { ordersFor, withTap } from "./orders";

function choice(action, options, { last: then = [], ...fields } = {}) {
  return { action, options: [...options], min: 1, max: 1, then, table: "who", kind: "move", ...fields };
}
const COVER = choice("cover", "bcd", { cover: true });
const PAIR = { min: 2, max: 2 };

function read(taps, ...choices) {
  const found = ordersFor({ choices: [...choices, COVER] }, [...taps].reduce(withTap, []));
  const spell = ({ choice, targets }) => `${choice.action} ${targets.join("")}`;
  return { ...found, possible: found.possible.map(spell), misfits: found.misfits.map(spell) };
}

test("a move takes the last face tapped, and one with a single possible target takes that", () => {
  expect(read("bc", choice("save", "d"), choice("kill", "bcd")).possible).toEqual(["save d", "kill c"]);
});

test("a face that a move can't take leaves the other moves on offer", () => {
  const found = read("b", choice("attack", "cd"), choice("block", "bcd"));
  expect(found).toMatchObject({ possible: ["block b"], misfits: ["attack b"] });
});

test("two targets are the last two different faces, however clumsy the thumb", () => {
  expect(read("dbbcc", choice("link", "abcd", PAIR)).possible).toEqual(["link bc"]);
  expect(read("bb", choice("link", "abcd", PAIR))).toMatchObject({ possible: [], misfits: ["link bb"] });
});

test("an action that is offered twice is listed once", () => {
  const twice = [choice("link", "ac", PAIR), choice("link", "ac", { last: ["b"] })];
  expect(read("cb", ...twice)).toMatchObject({ possible: ["link cb"], misfits: [] });
});

test("a cover pick on one's own face is still a cover pick", () => {
  expect(read("a").cover.targets).toEqual(["b"]);
});
