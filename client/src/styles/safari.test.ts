import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

test("no `text-decoration` has several values, since WebKit then draws no line at all", () => {
  const source = join(import.meta.dirname, "..");
  const values = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) => [...readFileSync(join(source, file), "utf8").matchAll(/text-decoration: (.*);/g)])
    .map(([, value]) => value);
  expect(values).not.toEqual([]);
  expect(values.filter((value) => value.includes(" "))).toEqual([]);
});
