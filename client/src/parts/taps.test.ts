import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { guardTaps, isAssistiveClick, screenChanged } from "./taps";

let now = 0;
const clicked: string[] = [];

function button(name: string, repeats = false): HTMLButtonElement {
  const made = document.body.appendChild(document.createElement("button"));
  if (repeats) made.dataset.repeats = "true";
  made.onclick = () => clicked.push(name);
  return made;
}

function land(control: Element, after: number, clientX = 100): void {
  now += after;
  control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, clientX, clientY: 500 }));
}

function tap(control: HTMLElement, after: number, x?: number): void {
  land(control, after, x);
  control.click();
}

beforeAll(() => {
  vi.spyOn(performance, "now").mockImplementation(() => now);
  guardTaps();
});

beforeEach(() => {
  now += 10_000;
  clicked.length = 0;
});

describe("a double tap", () => {
  test("counts once", () => {
    const ready = button("ready");
    tap(ready, 0);
    tap(ready, 180, 110);
    expect(clicked).toEqual(["ready"]);
  });

  test("does not reach the control that has come under the finger, even one that repeats", () => {
    tap(button("skip"), 0);
    tap(button("play again"), 180);
    tap(button("add a bot", true), 180);
    expect(clicked).toEqual(["skip"]);
  });

  test("counts twice on a control that repeats", () => {
    const step = button("step", true);
    tap(step, 0);
    tap(step, 120);
    expect(clicked).toEqual(["step", "step"]);
  });

  test("is not two quick taps far apart, or two slow ones together", () => {
    tap(button("card"), 0);
    tap(button("confirm"), 180, 250);
    tap(button("change"), 600, 250);
    expect(clicked).toEqual(["card", "confirm", "change"]);
  });
});

describe("a new screen", () => {
  test("takes no tap until there has been time to look at it", () => {
    screenChanged();
    tap(button("early"), 200);
    tap(button("meant"), 300);
    expect(clicked).toEqual(["meant"]);
  });

  test("keeps its focus and selects nothing until then", () => {
    const words = button("words");
    const takesEffect = (after: number) => {
      land(words, after);
      return words.dispatchEvent(new MouseEvent("mousedown", { bubbles: true, cancelable: true }));
    };
    screenChanged();
    expect([180, 1000, 180].map(takesEffect)).toEqual([false, true, true]);
  });

  test("takes no tap from a finger that was already down", () => {
    const vote = button("vote");
    land(vote, 0);
    now += 50;
    screenChanged();
    now += 900;
    vote.click();
    expect(clicked).toEqual([]);
  });

  test("takes a key or a screen reader's click at once, even after a touch that made no click", () => {
    const ready = button("ready");
    land(ready, 0);
    screenChanged();
    ready.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true }));
    ready.click();
    ready.click();
    expect(clicked).toEqual(["ready", "ready"]);
  });
});

test.each([
  ["a key", undefined, true],
  ["TalkBack", { timeStamp: 999, pressure: 0 }, true],
  ["a quick thumb on an iPhone, which reports no pressure", { timeStamp: 940, pressure: 0 }, false],
  ["a tap on a trackpad", { timeStamp: 999, pressure: 0.5 }, false],
])("a click from %s", (_, press, fingerless) => {
  expect(isAssistiveClick({ timeStamp: 1000 }, press)).toBe(fingerless);
});
