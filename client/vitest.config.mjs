import { defineConfig } from "vitest/config";
import "./build/vocabulary.mjs";

/** The build makes these modules from icon sets, which no test of logic needs. */
const blankIcons = {
  name: "blank-icons",
  resolveId: (id) => (/^(icon|sprite):/.test(id) ? `\0${id}` : null),
  load: (id) => (/^\0(icon|sprite):/.test(id) ? 'export default { body: "", size: 24 }' : null),
};

export default defineConfig({
  plugins: [blankIcons],
  test: { environment: "happy-dom", include: ["src/**/*.test.{ts,tsx}"], pool: "threads" },
});
