import quantile from "./beta-search.cjs";

/** The cells of a summary mostly share a few counts, and each quantile takes an iterative search. */
const known = new Map<string, number>();
const MOST_KNOWN = 20_000;
const ROUNDING = 1e-12;

/** A shape of zero is the limiting case, with all the mass at that end. */
export function betaQuantile(probability: number, alpha: number, beta: number): number {
  if (alpha === 0) return 0;
  if (beta === 0) return 1;
  // The upper bound after no hits has a closed form, which spares a small, clean run the loading of the search.
  if (Math.abs(alpha - 1) < ROUNDING && probability > 0.5) return -Math.expm1(Math.log(1 - probability) / beta);
  const key = `${probability} ${alpha} ${beta}`;
  let value = known.get(key);
  if (value === undefined) {
    if (known.size === MOST_KNOWN) known.clear();
    value = quantile(probability, alpha, beta);
    known.set(key, value);
  }
  return value;
}
