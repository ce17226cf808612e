// @vitest-environment node
/** Only a game's own board may name that game or one of its roles. */
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import ts from "typescript";
import { expect, test } from "vitest";

const read = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => [path, readFileSync(`${folder}/${path}`, "utf8")]);

const texts = read("../src/moonmoot/text/en", /\.toml$/).map(([, text]) => parse(text));
const named = (table) => texts.flatMap((text) => Object.keys(text[table] ?? {}));
const NAMES = new Set([...named("games"), ...named("roles")]);

const NOT_SHARED = /^boards\/(cards\/|town\/|manor\/|load\.ts)|\.test\.|^(wire\.d|vocabulary)\.ts$/;
const SOURCES = read("src", /\.tsx?$/);

/** Fields of the guide that would tell shared code which game this is. */
const WHICH_GAME = /\bguide\.(board|houses)$/;

function faults(path, source) {
  const found = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
      // A string names one if it is the id, or is a catalogue key such as `roles.seer.name`.
      const [, inKey] = /\b(?:roles|games)\.([\w-]+)\./.exec(node.text) ?? [];
      if (NAMES.has(node.text) || NAMES.has(inKey)) found.push(node.text);
    }
    if (ts.isIdentifier(node) && !ts.isJsxAttribute(node.parent)) {
      if (NAMES.has(node.text) && ts.isPropertyAssignment(node.parent)) found.push(node.text);
      if (node.text === "by_post" && path !== "net/pace.ts") found.push(node.text);
    }
    if (ts.isPropertyAccessExpression(node) && WHICH_GAME.test(node.getText())) found.push(node.getText());
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
  return found.map((text) => `${path}: ${text}`);
}

test("no shared code names a game or a role, or reads a flag that stands for one", () => {
  const shared = SOURCES.filter(([path]) => !NOT_SHARED.test(path));
  expect(shared.length).toBeGreaterThan(50);
  expect(shared.flatMap(([path, source]) => faults(path, source))).toEqual([]);
});

test.each([
  'if (room.rules === "manor") hide();',
  'const seen = role === "seer";',
  "const icons = { werewolf: howl };",
  't("roles.seer.name");',
  "if (guide.by_post) hide();",
  "const { by_post } = guide;",
  "if (rulebook().guide.houses) hide();",
])("it finds %s", (planted) => {
  expect(faults("room/Planted.tsx", planted)).toHaveLength(1);
});

test("no module is imported as a type expression, which the check of the layers can't see", () => {
  const hidden = SOURCES.filter(
    ([path, source]) => !/\.test\./.test(path) && /import\("\.[^"]*"\)\.[A-Z]/.test(source),
  );
  expect(hidden.map(([path]) => path)).toEqual([]);
});

test("marks are read only through their accessors", () => {
  const raw = SOURCES.filter(
    ([path, source]) => !/^net\/|\.test\.|testGame/.test(path) && /\.marks\??[.[]/.test(source),
  );
  expect(raw.map(([path]) => path)).toEqual([]);
});
