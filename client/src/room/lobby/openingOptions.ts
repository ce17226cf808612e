import { useEffect } from "preact/hooks";
import { showRefusal } from "../../parts/refusals";
import { storedSignal } from "../../storage";
import { useRoom } from "../context";

/** The options that the home page chose for a new room. They are kept until the room has taken them. */
export const openingOptions = storedSignal<{
  room: string;
  options: Record<string, unknown>;
  apart?: boolean;
} | null>("opening-options", null);

export function useOpeningOptions(): void {
  const { room, isHost, send, configure } = useRoom();
  useEffect(() => {
    const opening = openingOptions.peek();
    if (opening?.room !== room.id || !isHost) return;
    if (opening.apart) send({ type: "set-apart", apart: true });
    let secret = false;
    send({ type: "configure", rules: room.rules, options: opening.options }, (reason) => {
      secret = reason[0] === "needs-moderator";
      if (!secret) showRefusal(reason);
    }).then(async () => {
      // A shared set-up may be one that only a moderator can run.
      if (secret && (await send({ type: "set-moderating", moderating: true })))
        await configure(opening.options);
      openingOptions.value = null;
    });
  }, []);
}
