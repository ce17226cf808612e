import { mkdirSync } from "node:fs";

mkdirSync("../src/moonmoot/web/static", { recursive: true });
