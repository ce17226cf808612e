/** Which game suits an evening. All that is known of each game comes from its guide. */
import type { Evening, Guide } from "../wire";

export const LENGTHS: Evening["length"][] = ["minutes", "half-hour", "hour", "days"];

/** A host's answers to the home page's questions. */
export interface Preferences {
  players: number;
  length: Evening["length"];
  apart: boolean;
}

export interface Offer {
  guide: Guide;
  evening?: Evening;
}

/** Each way to play each game, the shortest first. A game that names no evening comes last. */
export const offersIn = (guides: Guide[]): Offer[] =>
  guides
    .flatMap((guide): Offer[] =>
      guide.evenings.length ? guide.evenings.map((evening) => ({ guide, evening })) : [{ guide }],
    )
    .sort((one, other) => lengthOf(one) - lengthOf(other));

export const lengthOf = ({ evening }: Offer): number =>
  evening ? LENGTHS.indexOf(evening.length) : LENGTHS.length;

const seats = ({ guide }: Offer, players: number) => guide.fewest <= players && players <= guide.most;

export const suits = (offer: Offer, { players, length }: Preferences): boolean =>
  seats(offer, players) && offer.evening?.length === length;

/** How badly an offer fits. Having seats for everybody counts most, and then being played at the same pace. */
function misfit(offer: Offer, { players, length }: Preferences): number {
  const otherPace = (offer.evening?.length === "days") !== (length === "days");
  const steps = Math.abs(lengthOf(offer) - LENGTHS.indexOf(length));
  const tooFew = players < (offer.evening?.best_from ?? 0);
  const second = offer.evening?.second_choice ? 0.1 : 0;
  return (
    100 * Number(!seats(offer, players)) + 10 * Number(otherPace) + steps + 1.5 * Number(tooFew) + second
  );
}

/** The offer that fits best. A tie goes to the earlier one. */
export const bestOffer = (offers: Offer[], preferences: Preferences): Offer | undefined =>
  [...offers].sort((one, other) => misfit(one, preferences) - misfit(other, preferences))[0];
