import type { Guide } from "../wire";
import { rulebook } from "./rulebook";

/** What follows from a game's being played by post or in one sitting. The names are those of the server's `Pace`. */
export function pace({ by_post }: Guide = rulebook().guide) {
  return {
    /** Each day has a thread, whose posts can be linked to. */
    forum: by_post,
    /** A phase lasts for hours, so nobody watches a clock, listens to a narrator or keeps the screen on. */
    longPhases: by_post,
    /** Players are online throughout, so it is worth showing that one is not. */
    playersStay: !by_post,
    /** A host who plays may make a new link for another player's seat. */
    hostReopensSeats: by_post,
  };
}
