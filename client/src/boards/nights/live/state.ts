import { mark } from "../../../net/marks";
import { isGone } from "../../../room/seatStatus";
import { shortName } from "../../../text/names";
import { placeName } from "../../../text/words";
import type { View } from "../../../wire";
import { isDead, isRemoved, living, MODERATOR } from "../seats";

type ViewerKind = "living" | "dead" | "moderator" | "onlooker";

export function viewerKindOf(game: View): ViewerKind {
  if (game.seat === MODERATOR) return "moderator";
  if (!game.seat || isRemoved(game, game.seat)) return "onlooker";
  return isDead(game, game.seat) ? "dead" : "living";
}

/** The living players who have not left or been removed. */
export const present = (game: View) => living(game).filter((seat) => !isGone(game, seat));

export const isReady = (game: View, seat: string) =>
  mark(game, "ready", seat) && present(game).includes(seat);

export const readyCount = (game: View) => ({
  ready: present(game).filter((seat) => isReady(game, seat)).length,
  living: present(game).length,
});

const LETTERS_ON_A_BUTTON = 12;

/** A seat's name for the main button, which has half a phone's width. */
export function buttonName(game: View, seat: string): { name: string } {
  const everybody = game.players.map(({ name }) => name);
  return { name: shortName(placeName(seat), everybody, LETTERS_ON_A_BUTTON) };
}

/** Whether the night is waiting for the moderator's review, which has no clock. */
export const isUnderReview = ({ phase, clock }: View) => phase.name === "resolution" && !clock;

/** The channels that this viewer can read in this phase. The one to speak in comes first. */
export function channelsNow(game: View): string[] {
  const { name, sky, day } = game.phase;
  const all = mark(game, "public-channels");
  // A game has either a channel for each day, or a meeting that follows its discussion.
  const today = all.filter((channel) => channel === `day-${day}`);
  const open = sky === "night" ? [] : today.length || name === "discussion" ? today : all;
  const own = [...mark(game, "speaks", game.seat), ...mark(game, "hears", game.seat)];
  return [...new Set([...own, ...open.slice(0, name === "defence" ? 2 : 1)])];
}
