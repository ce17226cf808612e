/** What a live game's screens work out from a view. */
import { announcementsIn } from "../../../room/claims/journal";
import { isGone } from "../../../room/seatStatus";
import { shortName } from "../../../text/names";
import { type Fact, placeName } from "../../../text/words";
import type { View } from "../../../wire";
import { isModeratorText } from "../News";
import { isDead, isRemoved, living, MODERATOR } from "../seats";

type Standing = "living" | "dead" | "moderator" | "onlooker";

export function standingOf(game: View): Standing {
  if (game.seat === MODERATOR) return "moderator";
  if (!game.seat || isRemoved(game, game.seat)) return "onlooker";
  return isDead(game, game.seat) ? "dead" : "living";
}

/** The living players who have not left or been removed. */
export const present = (game: View) => living(game).filter((seat) => !isGone(game, seat));

const LETTERS_ON_A_BUTTON = 12;

/** A seat's name for the main button, which has half a phone's width. */
export function buttonName(game: View, seat: string): { name: string } {
  const everybody = game.players.map(({ name }) => name);
  return { name: shortName(placeName(seat), everybody, LETTERS_ON_A_BUTTON) };
}

/** Whether the night is waiting for the moderator's review, which has no clock. */
export const isUnderReview = ({ phase, clock }: View) => phase.name === "resolution" && !clock;

/** Today's announcements, or those of these phases, apart from a moderator's own words. */
export function announced(game: View, phases?: string[]): Fact[] {
  return announcementsIn(game)
    .filter(
      ({ day, phase, fact }) =>
        day === game.phase.day && (phases?.includes(phase) ?? true) && !isModeratorText(fact),
    )
    .map(({ fact }) => fact);
}
