/** Draws a few awards from the story of a finished game. */
import { type FactKind, isFact, readFact, readFacts } from "../../net/facts";
import type { Fact } from "../../text/words";
import type { Ending } from "../../wire";
import type { PublicGame } from "./spectator";

const MOST_AWARDS = 3;
/** An award that more players would share says nothing about any of them. */
const MOST_HOLDERS = 2;
const PACK = "wolves";

interface Award {
  kind: AwardKind;
  seats: string[];
  /** The values of its sentence. */
  values: Record<string, string | number>;
}

type Earned = Omit<Award, "kind"> | undefined;

/** What the awards are drawn from. */
class GameRecord {
  readonly facts: Fact[];
  /** Those who played the whole game. A substitute gets no credit for what the leaver did. */
  readonly seats: string[];
  /** Every ballot that stood as a vote against a player closed, with its place in the story. */
  readonly ballots: { voter: string; target: string; at: number }[];

  constructor(
    readonly game: PublicGame,
    readonly ending: Ending,
  ) {
    this.facts = ending.story.map(({ fact }) => fact);
    this.seats = game.seats.filter((seat) => !game.substituted.includes(seat));
    this.ballots = this.facts.flatMap((fact, at) => {
      const vote = readFact(fact, "many-nights/voted-for", "voted-to-accuse", "voted-to-execute");
      return vote && vote.option in ending.verdicts
        ? vote.voters.map((voter) => ({ voter, target: vote.option, at }))
        : [];
    });
  }

  /** Whether a player was on the wolves' team at a place in the story, or else at its end. */
  inPack(seat: string, at = this.facts.length): boolean {
    const later = this.facts.slice(at);
    const yetToJoin =
      readFacts(later, "joined-the-pack").some(({ player }) => player === seat) ||
      readFacts(later, "recruited").some(({ target }) => target === seat);
    return this.ending.verdicts[seat]?.team === PACK && !yetToJoin;
  }

  /** Those who are named most often, if that is at least `fewest` times. */
  most(named: string[], fewest = 1): Earned {
    const times = (seat: string) => named.filter((it) => it === seat).length;
    const count = Math.max(fewest, ...this.game.seats.map(times));
    return { seats: this.seats.filter((seat) => times(seat) === count), values: { count } };
  }

  /** The first of these who played the whole game. */
  first(found: { seat: string; values?: Award["values"] }[]): Earned {
    const one = found.find(({ seat }) => this.seats.includes(seat));
    return one && { seats: [one.seat], values: one.values ?? {} };
  }
}

const RESCUES = ["parried-healed", "parried-saved", "parried-kept", "parried-guarded"] satisfies FactKind[];

/** The best stories come first. */
const AWARDS = {
  guardian(record: GameRecord): Earned {
    const rescues = readFacts(record.facts, ...RESCUES).filter(({ player, by }) => player !== by);
    return record.most(rescues.map(({ by }) => by));
  },

  "last-shot"(record: GameRecord): Earned {
    const shots = [
      ...readFacts(record.facts, "died-by-shot").map(({ player, by }) => [by, player]),
      ...readFacts(record.facts, "one-night/shot").map(({ player, target }) => [player, target]),
    ];
    return record.first(
      shots.flatMap(([seat = "", target = ""]) =>
        record.inPack(target) && !record.inPack(seat) ? [{ seat, values: { target } }] : [],
      ),
    );
  },

  "tall-tale"(record: GameRecord): Earned {
    const { verdicts, opening } = record.ending;
    return record.first(
      record.game.claims.flatMap(({ speaker: seat, role: claimed }) => {
        const { won, role = "" } = verdicts[seat] ?? {};
        return won && claimed !== role && claimed !== opening[seat]
          ? [{ seat, values: { claimed, role } }]
          : [];
      }),
    );
  },

  bloodhound(record: GameRecord): Earned {
    const hits = record.ballots.filter(
      ({ voter, target, at }) => record.inPack(target, at) && !record.inPack(voter, at),
    );
    return record.most(hits.map(({ voter }) => voter));
  },

  "poker-face"(record: GameRecord): Earned {
    const unsuspected = (seat: string) => !record.ballots.some(({ target }) => target === seat);
    const hidden = record.seats.filter((seat) => record.inPack(seat) && !record.ending.verdicts[seat]?.dead);
    return { seats: record.ballots.length ? hidden.filter(unsuspected) : [], values: {} };
  },

  "against-the-odds"({ ending, seats }: GameRecord): Earned {
    const winners = Object.keys(ending.verdicts).filter((seat) => ending.verdicts[seat]?.won);
    return { seats: winners[1] ? [] : seats.filter((seat) => winners.includes(seat)), values: {} };
  },

  turncoat(record: GameRecord): Earned {
    const votes = record.ballots.filter(
      ({ voter, target, at }) => record.inPack(target, at) && record.inPack(voter, at),
    );
    return record.most(votes.map(({ voter }) => voter));
  },

  scapegoat(record: GameRecord): Earned {
    const misses = record.ballots.filter(({ target, at }) => !record.inPack(target, at));
    return record.most(
      misses.map(({ target }) => target),
      2,
    );
  },

  "new-self"(record: GameRecord): Earned {
    const { verdicts, opening } = record.ending;
    return record.first(
      Object.entries(verdicts).flatMap(([seat, { role }]) => {
        const dealt = opening[seat] ?? role;
        return dealt === role ? [] : [{ seat, values: { dealt, role } }];
      }),
    );
  },

  mischief(record: GameRecord): Earned {
    return record.most(record.ending.story.flatMap(({ actor, moves }) => moves.map(() => actor ?? "")));
  },

  "first-to-fall"({ game, seats }: GameRecord): Earned {
    const deaths = game.news.filter(({ fact }) => isFact(fact, "died", "died-as"));
    const [first] = deaths;
    const together = deaths.filter(({ day, phase }) => day === first?.day && phase === first.phase);
    const removed = readFacts(
      game.news.map(({ fact }) => fact),
      "removed",
    ).map(({ player }) => player);
    const fell = (seat: string) => together.some(({ fact }) => fact[1] === seat) && !removed.includes(seat);
    return { seats: seats.filter(fell), values: {} };
  },
};

export type AwardKind = keyof typeof AWARDS;

/** Every award that somebody has earned, the best first. */
export function awardsEarned(game: PublicGame): Award[] {
  if (!game.ending) return [];
  const record = new GameRecord(game, game.ending);
  return (Object.keys(AWARDS) as AwardKind[]).flatMap((kind) => {
    const earned = AWARDS[kind](record);
    return earned?.seats.length && earned.seats.length <= MOST_HOLDERS ? [{ kind, ...earned }] : [];
  });
}

/** The few that are given. Nobody gets a second while an award for somebody else is left out. */
export function awardsGiven(game: PublicGame): Award[] {
  const earned = awardsEarned(game);
  const spread: Award[] = [];
  for (const award of earned) {
    if (!spread.some(({ seats }) => seats.some((seat) => award.seats.includes(seat)))) spread.push(award);
  }
  return [...new Set([...spread, ...earned])].slice(0, MOST_AWARDS);
}
