/** This device's voice. An iPhone stays silent until it has once spoken inside a tap, on every load of the page. */
import { signal } from "@preact/signals";
import { storedSignal } from "../../storage";
import { language, locale } from "../../text/language";
import type { RoomView } from "../../wire";
import { volume } from "./speaker";

/** The host's choice. It is a way of speaking, since each device has voices of its own. */
export const VOICE_STYLES: Record<RoomView["voice"], { pitch: number; rate: number }> = {
  warm: { pitch: 1, rate: 0.95 },
  grave: { pitch: 0.65, rate: 0.85 },
  lively: { pitch: 1.2, rate: 1.1 },
};

/** For each language, the name of the installed voice that was picked on this device. */
export const pickedVoices = storedSignal<Record<string, string>>("voices", {});

const installed = signal<SpeechSynthesisVoice[]>([]);

/** Voices load late, or never. Asking for them starts a service on some systems, so only a narrator does. */
export function findVoices(): void {
  if (!window.speechSynthesis) return;
  const look = () => {
    installed.value = speechSynthesis.getVoices();
  };
  speechSynthesis.onvoiceschanged = look;
  look();
}

/** Android writes a voice's language with an underscore. */
export const ownVoices = (): SpeechSynthesisVoice[] =>
  installed.value.filter(({ lang }) => lang.split(/[-_]/)[0] === language.value);

/** Chromium sends no `end` for an utterance that nothing refers to. */
let current: SpeechSynthesisUtterance | null = null;

/** `onDone` is told whether the words were spoken. A browser may also never call it. */
export function speak(text: string, voiceStyle: RoomView["voice"], onDone?: (spoken: boolean) => void): void {
  if (!window.speechSynthesis) {
    onDone?.(false);
    return;
  }
  current = Object.assign(new SpeechSynthesisUtterance(text), VOICE_STYLES[voiceStyle], {
    lang: locale.value,
    volume: volume.value,
    voice: ownVoices().find(({ name }) => name === pickedVoices.value[language.value]) ?? null,
    onend: () => onDone?.(true),
    onerror: () => onDone?.(false),
  });
  speechSynthesis.speak(current);
}

export function stopSpeaking(): void {
  window.speechSynthesis?.cancel();
}
