/** Every board's styles apply on every board, so two boards must not use one class for different things. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** Each board, with those whose classes it may restyle because it draws their screens. */
const BUILT_ON = {
  cards: [],
  nights: [],
  circle: ["nights"],
  town: ["nights"],
  forum: ["nights"],
  manor: ["nights", "forum"],
};

function classesIn(board: string, selector: RegExp): string[] {
  const folder = join(import.meta.dirname, board);
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(selector)])
    .map(([, name]) => name);
}

test.each(Object.entries(BUILT_ON))("no rule of %s starts with another board's class", (board, bases) => {
  const others = Object.keys(BUILT_ON).filter((other) => other !== board && !bases.includes(other));
  const defined = others.flatMap((other) => classesIn(other, /^\.([\w-]+)(?: \{|,)$/gm));
  const leading = classesIn(board, /^ *\.([\w-]+)/gm);
  expect(leading).not.toEqual([]);
  expect(leading.filter((name) => defined.includes(name))).toEqual([]);
});
