import { expect, test } from "vitest";
import { deviceName } from "./device";

test.each([
  ["Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1", "iPhone · Safari"],
  ["Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) CriOS/124.0 Safari/604.1", "iPhone · Chrome"],
  ["Mozilla/5.0 (Linux; Android 10; K) Chrome/124.0 Mobile Safari/537.36", "Android · Chrome"],
  ["Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/124.0 Safari/537.36 Edg/124.0", "Windows · Edge"],
  ["A kettle", ""],
])("%s is called %s", (agent, name) => expect(deviceName(agent)).toBe(name));
