import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, onTestFinished, test, vi } from "vitest";
import { useThrottled } from "./throttle";

test("a burst of changes makes one call, and neither arriving nor leaving makes any", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const called = vi.fn();
  function Watcher({ value }) {
    useThrottled([value], 1000, () => called(value));
    return null;
  }
  const draw = (...values) => {
    for (const value of values) act(() => render(value && <Watcher value={value} />, document.body));
    vi.advanceTimersByTime(1000);
    return called.mock.calls.flat();
  };
  expect(draw("a", "a")).toEqual([]);
  expect(draw("b", "c")).toEqual(["c"]);
  expect(draw("d", null)).toEqual(["c"]);
});
