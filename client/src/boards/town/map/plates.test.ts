import { expect, test } from "vitest";
import { MARGINS, plateOf } from "./plates";

const ruler = (text: string) => text.length * 0.55;
const NAMES = ["Bo", "Maximiliane Schönberger", "Maximiliane Schönefeld", "Konstantinos", "Konstantina"];
const plates = (width: number, height: number, type: number) =>
  NAMES.map((name) => plateOf(name, NAMES, { width, height }, type, ruler));

test("a table screen shows every name whole", () => {
  expect(plates(190, 160, 26).map(({ lines }) => lines.join(" "))).toEqual(NAMES);
});

test("a short name keeps the full size of type", () => {
  expect(plates(90, 85, 13)[0]).toEqual({ lines: ["Bo"], size: 13 });
});

test.each([44, 50, 60, 75, 90])("on a plot %i wide, every plate fits and no two read the same", (width) => {
  const all = plates(width, 44, 11.5);
  for (const { lines, size } of all) {
    expect(lines).toHaveLength(1);
    expect((ruler(lines[0]) + MARGINS) * size).toBeLessThanOrEqual(width);
  }
  expect(new Set(all.map(({ lines }) => lines[0])).size).toBe(NAMES.length);
});
