import { betaQuantile } from "./beta.js";
import { binomialAtLeast } from "./binomial.js";
import type { Count, Interval } from "./count.js";
import { type Moments, momentsOf } from "./moments.js";
import { paddedBound, paddedInterval } from "./padded-beta.js";

const ONE_SIDED_CONFIDENCE = 0.95;

export interface ClusteredRate {
  readonly estimate: number | null;
  readonly lower: number;
  readonly upper: number;
  /** How many asks had a trial. */
  readonly asks: number;
}

/** The mean of the asks' own rates. Repeats of one ask are not independent, so the 95% interval counts asks. */
export function clusteredRate(asks: Iterable<Count>): ClusteredRate {
  return rateOfMoments(momentsOf(asks));
}

export function rateOfMoments(moments: Moments): ClusteredRate {
  return { estimate: moments.size === 0 ? null : moments.mean, ...paddedInterval(moments), asks: moments.size };
}

/** The one-sided 95% upper bound of `clusteredRate`. */
export function upperBound(asks: Iterable<Count>): number {
  return upperBoundOfMoments(momentsOf(asks));
}

export function upperBoundOfMoments(moments: Moments): number {
  return paddedBound(moments, 1, ONE_SIDED_CONFIDENCE);
}

/** The exact two-sided interval for independent trials. Without any, it is 0 in [0, 1]. */
export function clopperPearson({ hits, trials }: Count, confidence = 0.95): Interval {
  const tail = (1 - confidence) / 2;
  return {
    estimate: trials === 0 ? 0 : hits / trials,
    lower: betaQuantile(tail, hits, trials - hits + 1),
    upper: betaQuantile(1 - tail, hits + 1, trials - hits),
  };
}

/** The fewest asks among which that many violations leave `upperBound` within the limit. None suffice for 0. */
export function asksNeeded(limit: number, violations = 0): number {
  if (limit >= 1) return Math.max(1, violations);
  const suffice = (asks: number): boolean => binomialAtLeast(violations + 1, asks, limit) >= ONE_SIDED_CONFIDENCE;
  let tooFew = violations;
  let enough = violations + 1;
  while (!suffice(enough)) {
    tooFew = enough;
    enough *= 2;
    if (!Number.isSafeInteger(enough)) return Number.POSITIVE_INFINITY;
  }
  while (enough - tooFew > 1) {
    const middle = tooFew + Math.floor((enough - tooFew) / 2);
    if (suffice(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
