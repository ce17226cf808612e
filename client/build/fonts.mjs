// `@import "font:cinzel/600"` declares that face from @fontsource, as woff2 only and split by alphabet.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

function faces(font, weight) {
  const { family } = require(`@fontsource/${font}/metadata.json`);
  return Object.entries(require(`@fontsource/${font}/unicode.json`)).map(
    ([subset, range]) => `@font-face {
      font-family: "${family}";
      font-weight: ${weight};
      font-display: swap;
      src: url("@fontsource/${font}/files/${font}-${subset}-${weight}-normal.woff2") format("woff2");
      unicode-range: ${range};
    }`,
  );
}

export const fonts = {
  name: "fonts",
  setup(build) {
    build.onResolve({ filter: /^font:/ }, ({ path }) => ({ path: path.slice(5), namespace: "font" }));
    build.onLoad({ filter: /./, namespace: "font" }, ({ path }) => ({
      contents: faces(...path.split("/")).join("\n"),
      loader: "css",
      resolveDir: ".",
    }));
  },
};
