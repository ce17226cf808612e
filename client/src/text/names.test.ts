import { expect, test } from "vitest";
import { fitName, shortName, wrap } from "./names";

const ALIKE = [
  "Maximiliane Schönberger",
  "Maximiliane Schönefeld",
  "María de los Ángeles",
  "María del Carmen Ruiz",
  "Alexandra",
  "Alexandrina",
  "Alexandra B",
  "Annabelle",
  "Annabella",
  "Guadalupe Hernández",
  "Guadalupe Fernández",
  "aaaaaaaaaaaaaaaaaaaaaaa",
  "aaaaaaaaaaaaaaaaaaaaaaaa",
  "(Bo) [the first]",
  "(Bo) [the second]",
];
const within = (letters: number) => (text: string) => [...text].length <= letters;

test("a name that fits is whole, and one that doesn't keeps all that fits", () => {
  expect(fitName("María García", ["María García", "Bo"], within(12))).toBe("María García");
  expect(fitName("María García", ["María García", "Bo"], within(10))).toBe("María Gar…");
});

test("names that begin alike keep the part in which they differ", () => {
  const cut = (name: string) => fitName(name, ALIKE, within(8));
  expect(["Annabelle", "Annabella"].map(cut)).toEqual(["Anna…lle", "Anna…lla"]);
  expect(["Guadalupe Hernández", "Guadalupe Fernández"].map(cut)).toEqual(["Gua…Her…", "Gua…Fer…"]);
});

test.each([5, 6, 8, 11, 16, 22])(
  "with room for %i letters, every name fits and no two read the same",
  (letters) => {
    const fitted = ALIKE.map((name) => fitName(name, ALIKE, within(letters)));
    expect(fitted.every(within(letters))).toBe(true);
    expect(new Set(fitted).size).toBe(ALIKE.length);
    expect(new Set(ALIKE.map((name) => shortName(name, ALIKE, letters).slice(0, letters))).size).toBe(
      ALIKE.length,
    );
  },
);

test("a cut never splits an emoji", () => {
  expect(fitName("👩‍🚀👩‍🚀👩‍🚀👩‍🚀", [], (text) => text.length < 14)).toBe("👩‍🚀👩‍🚀…");
});

test("a first name that is nobody else's stands for the whole", () => {
  expect(shortName("Wolfgang Amadeus", [...ALIKE, "Wolfgang Amadeus"], 10)).toBe("Wolfgang");
});

test("lines break between words", () => {
  expect(wrap("María de los Ángeles", 12, (text) => text.length)).toEqual(["María de los", "Ángeles"]);
});
