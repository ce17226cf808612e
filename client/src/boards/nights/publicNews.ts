/** Picks out, from what was announced to everybody, the part that a screen shows. */
import { type FactKind, isFact, readFacts } from "../../net/facts";
import { announcementsIn } from "../../room/claims/journal";
import type { Fact } from "../../text/words";
import type { View } from "../../wire";

/** Whether a fact holds a moderator's own words, which can be very long. */
export const isModeratorText = (fact: Fact) => isFact(fact, "hint", "story");

/** The outcome leaves these out: they don't explain the ending, or they refer to a later night. */
const NOT_AT_THE_END: FactKind[] = ["hint", "story", "play", "bleeding", "ignited"];

/** What was announced in the moment that the game ended. */
export function lastNews(game: View): Fact[] {
  const announced = announcementsIn(game);
  const last = announced.at(-1);
  const facts = announced
    .filter(({ day, phase, at }) => day === last?.day && phase === last.phase && at === last.at)
    .map(({ fact }) => fact)
    .filter((fact) => !isFact(fact, ...NOT_AT_THE_END));
  // If a player was removed, anything that was announced before that is older news.
  return facts.slice(Math.max(0, facts.map((fact) => isFact(fact, "removed")).lastIndexOf(true)));
}

/** Today's announcements, or those of these phases, apart from a moderator's own words. */
export function announced(game: View, phases?: string[]): Fact[] {
  return announcementsIn(game)
    .filter(
      ({ day, phase, fact }) =>
        day === game.phase.day && (phases?.includes(phase) ?? true) && !isModeratorText(fact),
    )
    .map(({ fact }) => fact);
}

/** This phase's announcements after the first `read` of the game. Dawn also has those of the night. */
export function unreadNews(game: View, read: number, dawn = false): Fact[] {
  const { name, day } = game.phase;
  return announcementsIn(game)
    .slice(read)
    .filter((told) => told.day === day && (told.phase === name || dawn))
    .map(({ fact }) => fact);
}

/** What a player's death showed everybody. A view's marks can't say, since they hold its viewer's own role too. */
export function announcedAtDeath(game: View, seat: string): { role?: string; team?: string } {
  const news = announcementsIn(game).map(({ fact }) => fact);
  return {
    role: readFacts(news, "died").find(({ player }) => player === seat)?.role,
    team: readFacts(news, "died-as", "turned-up").find(({ player }) => player === seat)?.team,
  };
}
