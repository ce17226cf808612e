/** This device's voice. An iPhone stays silent until it has once spoken inside a tap, on every load of the page. */
import { signal } from "@preact/signals";
import { locale } from "../text/language";

export const voiceStarted = signal(false);

export function speak(text: string): void {
  window.speechSynthesis?.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { lang: locale.value, rate: 0.92 }),
  );
}

/** Call it inside a tap. With no greeting it makes no sound. */
export function startVoice(greeting = ""): void {
  speak(greeting);
  voiceStarted.value = true;
}

export function stopSpeaking(): void {
  window.speechSynthesis?.cancel();
}
