// `notices:all` is the address of a text file with the licence of everything that the bundle holds.
import { existsSync, readFileSync } from "node:fs";

const read = (path) => readFileSync(path, "utf8");

function notice(folder) {
  if (existsSync(`${folder}/LICENSE`)) return read(`${folder}/LICENSE`);
  // An icon set names its licence, and has no copy of it.
  const { name, author, license } = JSON.parse(read(`${folder}/info.json`));
  return `${name}, by ${author.name} (${author.url}), under ${license.title}: ${license.url}\n`;
}

function allNotices(bundled) {
  return bundled.map((name) => `== ${name} ==\n\n${notice(`node_modules/${name}`)}`).join("\n");
}

export const notices = (bundled) => ({
  name: "notices",
  setup(build) {
    build.onResolve({ filter: /^notices:/ }, () => ({ path: "licences.txt", namespace: "notices" }));
    build.onLoad({ filter: /./, namespace: "notices" }, () => ({
      contents: allNotices(bundled),
      loader: "file",
    }));
  },
});
