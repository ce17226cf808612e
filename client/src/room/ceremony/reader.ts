/** Reads the narrator's lines out one at a time, each with its sound and its caption. */
import { signal } from "@preact/signals";
import { serverTime } from "../../net/clock";
import { hasText, t } from "../../text/words";
import type { RoomView } from "../../wire";
import { isStale, type Line, type Narration, queued } from "./narration";
import type { Sound } from "./sounds";
import { muted, play, speaking } from "./speaker";
import { speak, stopSpeaking } from "./voice";

/** In milliseconds: how long a sound is heard before its words. An ending's tune gets the longest. */
const LEAD: Partial<Record<Sound, number>> = { dawn: 900, knell: 900 };
const TUNE = 2_600;
/** In milliseconds: the time that a caption gets if nothing is spoken, and the longest wait for a voice. */
const readingTime = (text: string) => 900 + 50 * text.length;
const speechTimeout = (text: string) => 2_500 + 120 * text.length;
/** A longer text, such as a moderator's story, is read in pieces, since Chromium gives up on a long utterance. */
const PIECE = /\S.{0,140}(?:$|[.!?…](?=\s))|\S.{0,140}(?=\s)|\S{1,140}/gs;

/** A line in words. */
export function wordsOf({ moment, values, turn }: Line): string {
  const has = (key: string) => hasText(key) || hasText(`${key}.other`);
  let wordings = 0;
  while (has(`lines.${moment}.${wordings + 1}`)) wordings++;
  return t(wordings ? `lines.${moment}.${(turn % wordings) + 1}` : moment, values);
}

export class Reader {
  readonly caption = signal<{ text: string; sound?: Sound } | null>(null);
  voiceStyle: RoomView["voice"] = "warm";
  private waiting: Line[] = [];
  private current: Line | null = null;
  /** Counts the steps taken, so that the late end of one that was cut off moves nothing on. */
  private step = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  add(narration: Narration): void {
    const { opens } = narration;
    const cut = this.current && (opens === "phase" ? this.current.at === undefined : opens);
    // News that a vote cuts off is said again after the call.
    if (cut && this.current) this.waiting.unshift({ ...this.current, sound: undefined });
    this.waiting = queued(this.waiting, narration);
    if (opens === "game") play(null);
    if (cut) stopSpeaking();
    if (cut || !this.current) this.next();
  }

  say(line: Line): void {
    this.add({ opens: null, lines: [line] });
  }

  stop(): void {
    this.add({ opens: "game", lines: [] });
    this.caption.value = null;
  }

  private next(): void {
    this.waiting = this.waiting.filter((line) => !isStale(line, serverTime()));
    const line = this.waiting.shift() ?? null;
    this.current = line;
    this.step++;
    speaking.value = Boolean(line);
    if (!line) return;
    const pieces = wordsOf(line).match(PIECE) ?? [];
    if (!line.sound) {
      this.read(pieces);
      return;
    }
    play(line.sound);
    this.caption.value = { text: "", sound: line.sound };
    this.after(LEAD[line.sound] ?? TUNE, () => this.read(pieces, line.sound));
  }

  private read([text, ...rest]: string[], sound?: Sound): void {
    if (!text) {
      this.next();
      return;
    }
    const goOn = () => this.read(rest);
    const step = ++this.step;
    this.caption.value = { text, sound };
    if (muted.peek()) {
      this.after(readingTime(text), goOn);
      return;
    }
    this.after(speechTimeout(text), () => {
      this.step++;
      stopSpeaking();
      goOn();
    });
    speak(
      text,
      this.voiceStyle,
      (spoken) => step === this.step && this.after(spoken ? 0 : readingTime(text), goOn),
    );
  }

  private after(milliseconds: number, act: () => void): void {
    const { step } = this;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => step === this.step && act(), milliseconds);
  }
}
