/** Counts what has happened since the player last looked. Others can see a tab, so nothing secret counts. */
import { mark } from "../../net/marks";
import type { Threads } from "../../net/threads";
import type { Post, View } from "../../wire";
import type { Topic } from "./settings";

const LONGEST_WARNING = 3 * 3_600_000;
const MOST_POSTS = 100;

/** How far the game and its channels have got. The news is the difference between two of these. */
interface Progress {
  games: number;
  phase: string;
  ended: boolean;
  lengths: Record<string, number>;
}

/** A live game has many short phases, so only its nightfalls and dawns count. */
export function progressOf(
  games: number,
  game: View | null,
  threads: Threads,
  longPhases: boolean,
): Progress {
  const lengths = Object.entries(threads.summary.value).map(([channel, { length }]) => [channel, length]);
  const { serial, day, sky } = game?.phase ?? {};
  const phase = longPhases ? `${serial}` : `${day} ${sky}`;
  return { games, phase, ended: !game || Boolean(game.ending), lengths: Object.fromEntries(lengths) };
}

/** A prod at night, or in a moderator's secret ballot, could show who has a power or has yet to act. */
export const prodsAreOpen = (game: View): boolean =>
  game.phase.sky === "day" && !(game.moderated && game.options.secret_votes);

export const moderatorChannel = (game: View): string => `line-${game.seat}`;

/** When the player is to be reminded, unless everybody can see that they have no need of it. */
export function reminderTime(game: View): number | null {
  const { clock, seat } = game;
  if (!clock?.deadline || !game.players.some((it) => it.seat === seat) || mark(game, "dead", seat))
    return null;
  const owesVote = mark(game, "weight", seat) > 0 && !mark(game, "vote", seat) && !mark(game, "floor");
  const isAwaited = game.phase.sky === "night" || (game.phase.sky === "day" && owesVote);
  return isAwaited ? clock.deadline - Math.min(clock.length / 4, LONGEST_WARNING) : null;
}

/** A topic for each piece of news. Posts that it lacks are fetched, and counted at a later call. */
export function unseen(before: Progress, now: Progress, game: View | null, threads: Threads): Topic[] {
  const isNewGame = before.games !== now.games;
  const news: Topic[] = [];
  if (isNewGame || before.ended !== now.ended) news.push("game");
  else if (before.phase !== now.phase && !now.ended) news.push("phase");
  if (!game?.seat) return news;

  const posts = (channel: string, first: number, last: number): Post[] => {
    threads.fetch(channel, first, last);
    return threads.between(channel, first, last);
  };
  const newPosts = (channel: string): Post[] => {
    const [seen, length] = [isNewGame ? 0 : (before.lengths[channel] ?? 0), now.lengths[channel] ?? 0];
    return posts(channel, Math.max(seen, length - MOST_POSTS) + 1, length);
  };
  const answersMe = ({ reply }: Post) =>
    reply && posts(reply.channel, reply.number, reply.number)[0]?.seat === game.seat;
  for (const post of mark(game, "public-channels").flatMap(newPosts)) {
    const isForMe = post.mentions.includes(game.seat) || answersMe(post);
    if (isForMe && post.seat !== game.seat && !post.hidden) news.push("mention");
  }
  if (prodsAreOpen(game) && newPosts(moderatorChannel(game)).some(({ notice }) => notice?.[0] === "prodded"))
    news.push("prod");
  return news;
}
