/** What Town's rules show to one viewer. `docs/views.md` says who is sent each. */
import { isClaim } from "../../room/claims/journal";
import { isGone } from "../../room/seatStatus";
import { shortName } from "../../text/names";
import { type Fact, placeName } from "../../text/words";
import type { View } from "../../wire";
import { isModeratorText } from "../nights/News";
import { isDead, listed, living, MODERATOR, marked } from "../nights/seats";

export const PHASES = [
  "night",
  "resolution",
  "announcements",
  "discussion",
  "accusation",
  "defence",
  "execution",
  "verdict",
];

export function marks(game: View) {
  return {
    deck: listed(game, "deck"),
    roles: marked(game, "role"),
    uses: marked<number>(game, "uses")[game.seat ?? ""],
    orders: marked<Fact>(game, "order"),
    bleeding: marked<boolean>(game, "bleeding"),
    ignited: marked<boolean>(game, "ignited"),
    stands: marked(game, "stands"),
    ready: marked<boolean>(game, "ready"),
    votes: marked(game, "vote"),
    tally: marked<number>(game, "tally"),
    needed: marked<number>(game, "needed").table,
    accused: listed(game, "accused"),
    playless: listed(game, "playless"),
    floor: marked(game, "floor").table,
    pardoned: Boolean(marked(game, "pardoned").table),
    howled: Boolean(marked(game, "howled").table),
  };
}

type Part = "living" | "dead" | "moderator" | "onlooker";

export function partOf(game: View): Part {
  if (game.seat === MODERATOR) return "moderator";
  if (!game.seat || marked(game, "away")[game.seat]) return "onlooker";
  return isDead(game, game.seat) ? "dead" : "living";
}

/** The living whose seats are still played. */
export const present = (game: View) => living(game).filter((seat) => !isGone(game, seat));

const LETTERS_ON_A_BUTTON = 12;

/** A seat's name for the main button, which has half a phone's width. */
export function buttonName(game: View, seat: string): { name: string } {
  const everybody = game.players.map(({ name }) => name);
  return { name: shortName(placeName(seat), everybody, LETTERS_ON_A_BUTTON) };
}

/** Dawn has no clock, and waits for the moderator. */
export const isUnderReview = ({ phase, clock }: View) => phase.name === "resolution" && !clock;

/** Every announcement, which a claim is not. */
export const publicly = (game: View) =>
  game.journal.filter(({ seat, fact }) => seat === null && !isClaim(fact[0]));

/** The rules' announcements today, in these phases. */
export function announced(game: View, phases: string[]): Fact[] {
  return publicly(game)
    .filter(
      ({ day, phase, fact }) => day === game.phase.day && phases.includes(phase) && !isModeratorText(fact),
    )
    .map(({ fact }) => fact);
}
