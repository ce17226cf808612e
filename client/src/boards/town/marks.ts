/** What Town's rules show to one viewer. `docs/views.md` says who is sent each. */
import { isClaim } from "../../claims/said";
import type { Fact } from "../../text/words";
import type { View } from "../../wire";
import { isDead, listed, MODERATOR, marked } from "../nights/table";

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
    slandered: marked<number>(game, "slandered"),
    needed: marked<number>(game, "needed").table,
    accused: listed(game, "accused"),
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

/** What has been announced today, in these phases. */
export function announced(game: View, phases: string[]): Fact[] {
  return game.journal
    .filter(({ seat, day, phase }) => seat === null && day === game.phase.day && phases.includes(phase))
    .map(({ fact }) => fact)
    .filter(([kind]) => !isClaim(kind));
}
