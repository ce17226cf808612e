import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [["de-AT", "en-GB"], "en-GB"],
  [["de-AT"], "en"],
  [["en-US@posix"], "en"],
  [["en-US@posix", "en-GB"], "en-GB"],
])("a browser that asks for %j formats English as %s", async (languages, expected) => {
  vi.stubGlobal("navigator", { languages });
  vi.resetModules();
  const { locale, percent } = await import("./language");
  expect(percent(0.5)).toBe("50%");
  expect(locale.value).toBe(expected);
});
