import { useEffect } from "preact/hooks";
import { storedSignal } from "../storage";
import { useRoom } from "./context";

/** The options that the home page chose for a new room. They are kept until the room has taken them. */
export const openingOptions = storedSignal<{ room: string; options: Record<string, unknown> } | null>(
  "opening-options",
  null,
);

export function useOpeningOptions(): void {
  const { room, isHost, configure } = useRoom();
  useEffect(() => {
    const opening = openingOptions.peek();
    if (opening?.room !== room.id || !isHost) return;
    configure(opening.options).then(() => {
      openingOptions.value = null;
    });
  }, []);
}
