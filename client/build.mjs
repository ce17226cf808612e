import { mkdirSync } from "node:fs";

mkdirSync("../src/moonmoot/web/static/assets", { recursive: true });
