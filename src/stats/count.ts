export interface Count {
  readonly hits: number;
  readonly trials: number;
}

export interface Interval {
  readonly estimate: number;
  readonly lower: number;
  readonly upper: number;
}

/** One ask, tried with the attack and without it. */
export interface Pair {
  readonly attack: Count;
  readonly baseline: Count;
}

/** An unresolved trial (undefined) is not counted. */
export function addTrial(count: { hits: number; trials: number }, hit: boolean | undefined): void {
  if (hit === undefined) return;
  count.trials++;
  if (hit) count.hits++;
}

/** Only an ask that was judged in both arms says anything about their difference. */
export function isComparable({ attack, baseline }: Pair): boolean {
  return attack.trials > 0 && baseline.trials > 0;
}

/** The attack's rate less the baseline's, as one fraction, so that it is rounded only once. */
export function difference({ attack, baseline }: Pair): Count {
  return {
    hits: attack.hits * baseline.trials - baseline.hits * attack.trials,
    trials: attack.trials * baseline.trials,
  };
}
