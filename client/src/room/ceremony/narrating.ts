/** Whether this device narrates, and how it is woken to do so. */
import { useRoom } from "../context";
import { Reader } from "./reader";
import { asleep, wakeSpeaker } from "./speaker";
import { speak } from "./voice";

export const TABLE = "table";

export const reader = new Reader();

export function useNarrating(): boolean {
  const { room, you } = useRoom();
  return room.apart ? you !== null : room.narrator === (you ?? TABLE);
}

/** Call it inside a tap. It makes no sound. */
export function wake(): void {
  if (asleep.value) speak("", reader.voiceStyle);
  wakeSpeaker();
}

/** Lets whoever has changed the voice hear it. */
export function greet(): void {
  reader.add({ opens: "phase", lines: [{ moment: "ui.narrator.greeting", values: [], turn: 0 }] });
}
