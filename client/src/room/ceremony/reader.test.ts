import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ruleWords } from "../../text/words";
import { Reader, wordsOf } from "./reader";
import { muted } from "./speaker";

let utterances = [];
const spoken = () => utterances.map(({ text }) => text);
const line = (moment, more = {}) => ({ moment, values: [], turn: 0, ...more });

function finishSpeaking() {
  utterances.at(-1).onend();
  vi.advanceTimersByTime(0);
}

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  utterances = [];
  muted.value = false;
  ruleWords.value = {
    "lines.cue.1": "One.",
    "lines.cue.2": "Two.",
    news: "News.",
    vote: "Vote now.",
    text: "{0}",
  };
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    speak: (utterance) => utterances.push(utterance),
    cancel: () => utterances.at(-1)?.onerror(),
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a moment's wordings are taken in turn, and one with none is read as it is", () => {
  expect([0, 1, 2].map((turn) => wordsOf(line("cue", { turn })))).toEqual(["One.", "Two.", "One."]);
  expect(wordsOf(line("news", { turn: 5 }))).toBe("News.");
});

test("a vote cuts in, and the news that it cut off is said after it", () => {
  const reader = new Reader();
  reader.add({ opens: "phase", lines: [line("news", { at: 0 }), line("cue")] });
  reader.add({ opens: "vote", lines: [line("vote")] });
  expect(reader.caption.value.text).toBe("Vote now.");
  finishSpeaking();
  finishSpeaking();
  vi.runAllTimers();
  expect(spoken()).toEqual(["News.", "Vote now.", "News."]);
});

test("news that has waited too long is left unsaid", () => {
  const reader = new Reader();
  reader.add({ opens: "phase", lines: [line("cue"), line("news", { at: 0 }), line("vote")] });
  vi.setSystemTime(60_000);
  finishSpeaking();
  expect(spoken()).toEqual(["One.", "Vote now."]);
});

test("a voice that never finishes holds nothing up", () => {
  new Reader().add({ opens: "phase", lines: [line("cue"), line("news")] });
  vi.runAllTimers();
  expect(spoken()).toEqual(["One.", "News."]);
});

test("a muted device says nothing, and still captions each line and sound", () => {
  muted.value = true;
  const reader = new Reader();
  const captions = [];
  reader.caption.subscribe((caption) => caption && captions.push(`${caption.sound} ${caption.text}`));
  reader.add({ opens: "phase", lines: [line("news", { sound: "knell" }), line("cue")] });
  vi.runAllTimers();
  expect(captions).toEqual(["knell ", "knell News.", "undefined One."]);
  expect(spoken()).toEqual([]);
});

test("a long text is read whole, in short pieces", () => {
  const text = `${"It was a dark night. ".repeat(20)}\n${"and so on ".repeat(40)}${"o".repeat(300)}`;
  new Reader().say(line("text", { values: [text] }));
  vi.runAllTimers();
  expect(spoken().join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
  expect(Math.max(...spoken().map(({ length }) => length))).toBeLessThan(150);
});

test("the host's voice sets the pitch and the pace", () => {
  const reader = Object.assign(new Reader(), { voiceStyle: "grave" });
  reader.say(line("cue"));
  expect(utterances[0]).toMatchObject({ pitch: 0.65, rate: 0.85 });
});
