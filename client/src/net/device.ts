/** How this browser tells the server which device it is, so that a seat's devices can know of each other. */
import { storedSignal } from "../storage";
import type { DeviceId } from "../wire";

const BROWSERS = {
  Edge: /Edg/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

const random = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0"));

export const deviceSecret = storedSignal("device", random().join(""));

/** A rough name, such as "iPhone · Safari". Browsers mention their rivals, so the first match counts. */
export const deviceName = (agent: string): string =>
  [SYSTEMS, BROWSERS]
    .flatMap((kinds) => Object.entries(kinds).find(([, sign]) => sign.test(agent))?.[0] ?? [])
    .join(" · ");

export const thisDevice = (): DeviceId => ({
  secret: deviceSecret.peek(),
  name: deviceName(navigator.userAgent),
});
