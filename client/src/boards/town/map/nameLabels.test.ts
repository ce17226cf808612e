import { expect, test } from "vitest";
import { survey } from "./layout";
import { MARGINS, platesOf } from "./nameLabels";

const ruler = (text: string) => text.length * 0.55;
const ALIKE = ["Maximiliane Schönberger", "Maximiliane Schönefeld", "Konstantinos", "Konstantina", "Bo"];

function plated(count: number, width: number, height: number, type: number) {
  const names = Array.from({ length: count }, (_, index) => ALIKE[index] ?? `Wilhelmina Maxine ${index}`);
  const town = survey(count, { width, height }, null);
  return { names, town, plates: platesOf(names, town, type, ruler) };
}

test.each([5, 24])("a table screen shows all %i names whole", (count) => {
  const { names, plates } = plated(count, 1230, 940, 26);
  expect(plates.map(({ lines }) => lines.join(" "))).toEqual(names);
});

test("a name takes the grass beside its house before it is cut, and a short one keeps its size", () => {
  const { town, plates } = plated(5, 304, 232, 11.5);
  expect(plates[2]).toMatchObject({ lines: ["Konstantinos"] });
  expect(ruler("Konstantinos") * plates[2].size).toBeGreaterThan(town.plot.width);
  expect(plates[4]).toEqual({ lines: ["Bo"], size: 11.5, shift: 0 });
});

test.each([5, 9, 13, 18, 24])("on a small phone, %i plates stay apart and no two read the same", (count) => {
  const { town, plates } = plated(count, 304, 296, 11.5);
  const spans = plates.map(({ lines, size, shift }, index) => ({
    x: town.houses[index].x + shift,
    y: town.houses[index].y,
    half: ((Math.max(...lines.map(ruler)) + MARGINS) * size) / 2 - 0.01,
  }));
  for (const one of spans) {
    expect(Math.abs(one.x - 152) + one.half).toBeLessThanOrEqual(152);
    const level = spans.filter((other) => other !== one && Math.abs(other.y - one.y) < 26);
    expect(level.filter((other) => Math.abs(other.x - one.x) < one.half + other.half)).toEqual([]);
  }
  expect(new Set(plates.map(({ lines }) => lines.join(" "))).size).toBe(count);
});
