/** The moderator's scheduled posts, as the mark `scheduled` lists them. */
import { marks } from "../../../net/marks";
import type { View } from "../../../wire";

export interface Scheduled {
  number: number;
  kind: string;
  channel: string;
  on: string;
  at: number | null;
  failed: boolean;
  text: string;
}

/** In the order in which they will be posted, as far as that is known. */
export function scheduledPosts(game: View): Scheduled[] {
  return Object.entries(marks(game, "scheduled"))
    .map(([number, fields]) => {
      const [kind = "", channel = "", on = "", at, state, text = ""] = fields ?? [];
      return {
        kind,
        channel,
        on,
        text,
        number: Number(number),
        at: at ? Number(at) : null,
        failed: state === "failed",
      };
    })
    .sort((one, other) => dueAt(one, game) - dueAt(other, game) || one.number - other.number);
}

function dueAt({ at, on }: Scheduled, { clock, phase }: View): number {
  return at ?? ((on !== phase.sky && clock?.deadline) || Number.MAX_SAFE_INTEGER);
}

export const hasFailedPost = (game: View) =>
  !game.ending && scheduledPosts(game).some(({ failed }) => failed);

/** A time as a `datetime-local` field writes it, in the browser's time zone. */
export function asLocalInput(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
