import type { Count } from "./count.js";

/** Past this, a common denominator would leave too few exact digits for the total. */
const LARGEST_DENOMINATOR = 2 ** 32;

export interface Moments {
  readonly size: number;
  readonly mean: number;
  /** The sum of squared deviations from the mean. */
  readonly spread: number;
}

/**
 * The moments of the rates of counts that come one by one. The rates are added as fractions over a common
 * denominator: a gate compares the mean with a limit, and 3/60 must not round to just above 0.05.
 */
export class RunningMoments implements Moments {
  size = 0;
  mean = 0;
  spread = 0;
  /** Of all the counts together. */
  hits = 0;
  trials = 0;
  /** The sum of their rates. */
  total = 0;
  private numerator = 0;
  private denominator = 1;

  /** A count without trials is skipped. */
  add({ hits, trials }: Count): void {
    if (trials === 0) return;
    const widening = trials / greatestCommonDivisor(this.denominator, trials);
    if (this.denominator * widening <= LARGEST_DENOMINATOR) {
      this.numerator *= widening;
      this.denominator *= widening;
    }
    this.numerator += (hits * this.denominator) / trials;
    this.size++;
    const before = this.mean;
    this.mean = this.numerator / (this.denominator * this.size);
    this.spread += (hits / trials - before) * (hits / trials - this.mean);
    this.hits += hits;
    this.trials += trials;
    this.total += hits / trials;
  }

  /** A copy that has these counts too. */
  with(counts: Iterable<Count>): RunningMoments {
    const moments = Object.assign(new RunningMoments(), this);
    for (const count of counts) moments.add(count);
    return moments;
  }
}

export function momentsOf(counts: Iterable<Count>): RunningMoments {
  return new RunningMoments().with(counts);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b > 0 ? greatestCommonDivisor(b, a % b) : a;
}
