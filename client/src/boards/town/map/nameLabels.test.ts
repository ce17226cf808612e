import { expect, test } from "vitest";
import { layOutTown } from "./layout";
import { MARGINS, nameLabels } from "./nameLabels";

const measure = (text: string) => text.length * 0.55;
const ALIKE = ["Maximiliane Schönberger", "Maximiliane Schönefeld", "Konstantinos", "Konstantina", "Bo"];

function labelled(count: number, width: number, height: number, type: number) {
  const names = Array.from({ length: count }, (_, index) => ALIKE[index] ?? `Wilhelmina Maxine ${index}`);
  const town = layOutTown(count, { width, height }, null);
  return { names, town, labels: nameLabels(names, town, type, measure) };
}

test.each([5, 24])("a table screen shows all %i names whole", (count) => {
  const { names, labels } = labelled(count, 1230, 940, 26);
  expect(labels.map(({ lines }) => lines.join(" "))).toEqual(names);
});

test("a name takes the grass beside its house before it is cut, and a short one keeps its size", () => {
  const { town, labels } = labelled(5, 304, 232, 11.5);
  expect(labels[2]).toMatchObject({ lines: ["Konstantinos"] });
  expect(measure("Konstantinos") * labels[2].size).toBeGreaterThan(town.plot.width);
  expect(labels[4]).toEqual({ lines: ["Bo"], size: 11.5, shift: 0 });
});

test.each([5, 9, 13, 18, 24])("on a small phone, %i labels stay apart and no two read the same", (count) => {
  const { town, labels } = labelled(count, 304, 296, 11.5);
  const spans = labels.map(({ lines, size, shift }, index) => ({
    x: town.houses[index].x + shift,
    y: town.houses[index].y,
    half: ((Math.max(...lines.map(measure)) + MARGINS) * size) / 2 - 0.01,
  }));
  for (const one of spans) {
    expect(Math.abs(one.x - 152) + one.half).toBeLessThanOrEqual(152);
    const level = spans.filter((other) => other !== one && Math.abs(other.y - one.y) < 26);
    expect(level.filter((other) => Math.abs(other.x - one.x) < one.half + other.half)).toEqual([]);
  }
  expect(new Set(labels.map(({ lines }) => lines.join(" "))).size).toBe(count);
});
