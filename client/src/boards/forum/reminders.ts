/** What a player has yet to do or to read. Each is shown outside the privacy cover. */
import { useDraft } from "../../room/drafts";
import { usePrompt } from "../../room/prompts";
import type { View } from "../../wire";
import { mayAct } from "./choices";
import { secretsShown } from "./PrivacyCover";
import { turnsOf } from "./turns";

/**
 * Whether to remind the player of tonight's order. While secrets are hidden, it goes by whether they have looked.
 * It must not go by the order itself, since only a wolf's can be cancelled by somebody else's.
 */
export function useAwaitsOrder(game: View): boolean {
  const { prompt, answer } = usePrompt(game);
  const [seenIn] = useDraft("night-seen", 0);
  return mayAct(game) && (secretsShown.value ? Boolean(prompt) && !answer : seenIn !== game.phase.serial);
}

/** Whether the player has opened their role tab at all, and since the last dawn. */
export function useRoleRead(game: View) {
  const [readOn, setReadOn] = useDraft("notebook-read", 0);
  const { nightFirst, now } = turnsOf(game);
  const nightsOver = Math.floor((now - Number(!nightFirst)) / 2);
  return { never: !readOn, outdated: readOn <= nightsOver, markRead: () => setReadOn(nightsOver + 1) };
}
