/** Sorts the choices of a prompt by the part of the board that offers them. */
import { fits, kindOf } from "../../room/prompts";
import type { Choice, View } from "../../wire";
import { isDead, MODERATOR } from "../nights/seats";

/** A prompt that the first release stored calls every choice a `move`, so its vote is also known by name. */
const isVote = (choice: Choice) => kindOf(choice) === "vote" || ["vote", "unvote"].includes(choice.action);

/** Whether the night's form can collect it: it answers the prompt, and takes nothing but players. */
const isOrder = ({ aside, text, table, then, min, max }: Choice) =>
  !aside && !text && table === "who" && (!then.length || min === max);

/** Claims have their own bar, and all of a moderator's choices are on the desk. */
export function sortChoices(game: View) {
  const all = game.seat === MODERATOR ? [] : (game.prompts[game.seat ?? ""]?.choices ?? []);
  const open = all.filter((choice) => !["claim", "play"].includes(kindOf(choice)));
  const byDay = game.phase.sky === "day";
  const vote = open.find((choice) => byDay && isVote(choice) && choice.max === 1 && isOrder(choice));
  const unvote = vote && open.find((choice) => isVote(choice) && !choice.max);
  const orders = open.filter((choice) => !byDay && isOrder(choice));
  return {
    vote,
    unvote,
    orders,
    /** Having one is a secret, so they are offered under the privacy cover. */
    plays: all.filter((choice) => kindOf(choice) === "play"),
    others: open.filter((choice) => ![vote, unvote, ...orders].includes(choice)),
  };
}

/** One action may be offered as several choices. This one takes any of their targets. */
export function mergeChoices([first, ...rest]: Choice[]): Choice | undefined {
  if (!first || !rest.length) return first;
  const all = [first, ...rest];
  const count = Math.max(...all.map(({ max, then }) => max + Math.min(1, then.length)));
  const options = [...new Set(all.flatMap((it) => [...it.options, ...it.then]))];
  // biome-ignore lint/suspicious/noThenProperty: it is a field of the protocol
  return { ...first, options, min: count, max: count, then: [] };
}

/** The targets, in an order that one of these choices accepts. */
export const acceptedOrder = (choices: Choice[], targets: string[]) =>
  [targets, [...targets].reverse()].find((order) => choices.some((choice) => fits(choice, order)));

/** Whether this viewer could have a prompt, as far as a neighbour knows. A covered screen goes by this alone. */
export const mayAct = (game: View) =>
  game.players.some(({ seat }) => seat === game.seat && !isDead(game, seat)) &&
  game.phase.name !== "resolution" &&
  !game.ending;
