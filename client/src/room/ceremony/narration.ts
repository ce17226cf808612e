/** What the narrator says and plays as a game goes on, and what it leaves unsaid. */
import { type FactKind, isFact, readFact } from "../../net/facts";
import type { Values } from "../../text/template";
import type { Fact } from "../../text/words";
import type { Told } from "../../wire";
import { awardsGiven } from "./awardRules";
import type { Sound } from "./sounds";
import type { PublicGame } from "./spectator";

/** News that is older than this, in milliseconds, is no longer read out. */
const FRESH = 40_000;
/** Nor is news that has waited while more phases than this opened. */
const MOST_PHASES_LATE = 2;
/** The phases in which players vote, and those that only give them time to read. */
const VOTES = ["vote", "day", "runoff", "election", "accusation", "execution"];
const PAUSES = ["resolution", "announcements", "dawn", "verdict"];
/** In seconds left: when the tick starts, and when a talk that is long enough gets a warning. */
const CLOCK = { ticksFrom: 5, warnsAt: 30, warnsIfOver: 75 };

export interface Line {
  /** A key of the catalogue. Its wordings are `lines.<moment>.1`, `.2` and so on, or else the entry itself. */
  moment: string;
  values: Values;
  /** Picks among the wordings, in rotation. */
  turn: number;
  /** Played before the words. */
  sound?: Sound;
  /** The server's time when it happened, if it is news. Any other line is only for its own phase. */
  at?: number;
  /** How many phases have opened while it waited. */
  late?: number;
}

export interface Narration {
  /** A `phase` drops what was only for the last one. A `vote` also goes before all else. A `game` drops all. */
  opens: "game" | "vote" | "phase" | null;
  lines: Line[];
}

const ENDINGS: [Sound, ...FactKind[]][] = [
  ["fanfare", "town-wins", "won-village", "won-village-tanner"],
  ["pack", "wolves-wins", "won-wolves", "won-helpers"],
  ["mischief", "won-tanner"],
  ["loner", "evil-wins", "solo-wins", "independent-wins"],
  ["lovers", "lovers-wins"],
];

const isDeath = (fact: Fact) => isFact(fact, "died", "died-as");
const ofFact = ([kind, ...values]: Fact, table: string, turn: number): Line => ({
  moment: `${table}.${kind}`,
  values,
  turn,
});

/** A death's story says only what was announced: a death by night never says who or what was behind it. */
function deathStory(told: Told, earlier: Fact[], byNight: boolean, turn: number): Line[] {
  const [, seat = ""] = told.fact;
  const voted = earlier.some((fact) => isFact(fact, "many-nights/voted-out", "executed") && fact[1] === seat);
  const explained = earlier.some(
    (fact) => readFact(fact, "classic/shot")?.target === seat || readFact(fact, "removed")?.player === seat,
  );
  const story = explained ? "known" : voted ? "vote" : byNight ? "night" : "day";
  const [role, team] = [readFact(told.fact, "died")?.role, readFact(told.fact, "died-as")?.team];
  const shown = role ? "role" : team ? "team" : "hidden";
  return [
    { moment: `death.${story}`, values: [seat], turn, sound: "knell" },
    { moment: `death.${shown}`, values: [seat, role ?? team ?? ""], turn },
  ];
}

function newsSince(heard: number, game: PublicGame, nightPhases: string[]): Line[] {
  const facts = game.news.map(({ fact }) => fact);
  return game.news.slice(heard).flatMap((told, offset) => {
    const { fact, at, day, phase } = told;
    const [earlier, later] = [facts.slice(heard, heard + offset), facts.slice(heard + offset + 1)];
    // A list of ballots is too long to read out, and a death's story has its own word of the vote.
    const retold =
      isFact(fact, "many-nights/voted-out", "executed") &&
      later.some((it) => isDeath(it) && it[1] === fact[1]);
    if (isFact(fact, "had-votes") || retold) return [];
    const deaths = facts.slice(0, heard + offset).filter(isDeath).length;
    const lines = isDeath(fact)
      ? deathStory(told, earlier, nightPhases.includes(phase), game.number - 1 + deaths)
      : [ofFact(fact, "facts", game.number + day - 2)];
    return lines.map((line) => ({ ...line, at }));
  });
}

/** A game of one night announces no death. Its ending has them. */
function deathsAtTheEnd({ ending, number }: PublicGame): Line[] {
  const turn = number - 1;
  return (ending?.story ?? []).flatMap(({ chapter, fact }): Line[] => {
    if (!isFact(chapter, "chapter-vote")) return [];
    const out = readFact(fact, "one-night/voted-out");
    const shot = readFact(fact, "one-night/shot");
    const story = (moment: string, values: string[]): Line[] => [{ moment, values, turn, sound: "knell" }];
    if (out) return story(out.players[1] ? "death.several" : "death.vote", out.players);
    if (shot) return story("death.taken", [shot.player, shot.target]);
    return isFact(fact, "all-spared") ? [{ moment: "death.none", values: [], turn }] : [];
  });
}

/** What to say of the change from one moment to another. A narrator who joins late doesn't read out the past. */
export function narration(heard: PublicGame | null, game: PublicGame, nightPhases: string[]): Narration {
  const before = heard?.number === game.number ? heard : null;
  const { phase } = game;
  const news = before ? newsSince(before.news.length, game, nightPhases) : [];
  const opens = before ? "phase" : "game";
  if (game.ending) {
    if (before?.ending) return { opens: null, lines: [] };
    return { opens, lines: before ? [...news, ...deathsAtTheEnd(game)] : [] };
  }
  if (before?.phase.serial === phase.serial) return { opens: null, lines: news };

  const cue = ofFact(phase.cue, "cues", game.number + Math.max(1, phase.day) + phase.step - 3);
  if (VOTES.includes(phase.name)) {
    return {
      opens: before ? "vote" : "game",
      lines: [{ moment: "vote-now", values: [], turn: 0 }, ...news, cue],
    };
  }
  // At dawn the cue is read before the news. Otherwise the news is the last phase's, and comes first.
  const dawn = before?.phase.sky === "night" && phase.sky !== "night";
  return { opens, lines: dawn ? [{ ...cue, sound: "dawn" }, ...news] : [...news, cue] };
}

/** The winning side's tune, the headline and the awards. */
export function finale(game: PublicGame): Line[] {
  if (!game.ending) return [];
  const { headline } = game.ending;
  const turn = game.number - 1;
  const [side] = ENDINGS.find(([, ...kinds]) => isFact(headline, ...kinds)) ?? ["nobody"];
  return [
    { moment: "the-end", values: [], turn, sound: side === "pack" && game.themed ? "gang" : side },
    ofFact(headline, "facts", turn),
    ...awardsGiven(game).map(({ kind, seats }, index) => {
      return { moment: "award", values: [kind, ...seats], turn: turn + index };
    }),
  ];
}

/** What is still to be said, once a narration has joined the lines that were waiting. */
export function queued(waiting: Line[], { opens, lines }: Narration): Line[] {
  if (!opens) return [...waiting, ...lines];
  const kept = waiting.flatMap(({ late = 0, ...line }) =>
    opens !== "game" && line.at !== undefined && late < MOST_PHASES_LATE ? [{ ...line, late: late + 1 }] : [],
  );
  return opens === "vote" ? [...lines.slice(0, 1), ...kept, ...lines.slice(1)] : [...kept, ...lines];
}

export const isStale = ({ at }: Line, now: number): boolean => at !== undefined && now - at > FRESH;

/** What the clock calls for at the server's time `now`: a tick for each of its last seconds, or a warning. */
export function clockCall({ clock, phase }: PublicGame, now: number): number | "warning" | null {
  if (!clock?.deadline || PAUSES.includes(phase.name)) return null;
  const left = Math.ceil((clock.deadline - now) / 1000);
  if (left > 0 && left <= CLOCK.ticksFrom) return left;
  const talking = phase.sky === "day" && clock.length > CLOCK.warnsIfOver * 1000;
  return talking && left === CLOCK.warnsAt ? "warning" : null;
}
