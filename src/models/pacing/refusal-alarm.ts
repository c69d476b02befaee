/** The log of how much likelier a limit must be than chance. */
const EVIDENCE_NEEDED = 5.5;
/** More is asked for as the background grows, since it gives ever more chances of a false alarm. */
const EVIDENCE_PER_NOISE = 30;
const LEAST_NOISE = 0.002;
const MOST_NOISE = 0.6;
const MEMORY_CALLS = 200;
/** Imagined calls that give the first refusals the benefit of the doubt, until a limit has shown itself. */
const DOUBT = { calls: 8, refusals: 2 };
const NO_DOUBT = { calls: 8, refusals: 0 };

/**
 * Tells refusals that we cause from those that a busy provider deals out at random, which slowing down does not
 * cure. It is Page's CUSUM test of the background share of refusals, p, against the greater share √p.
 */
export class RefusalAlarm {
  #doubt = DOUBT;
  #calls = 0;
  #refusals = 0;
  #evidence = 0;
  /** Refusals since the evidence was last nil. They join the background only if the alarm does not ring. */
  #suspects = 0;

  get isQuiet(): boolean {
    return this.#evidence === 0;
  }

  /** The background share of refusals. */
  get noise(): number {
    const doubtful = this.#doubt.refusals + (this.#doubt === DOUBT ? this.#suspects : 0);
    const share = (this.#refusals + doubtful) / (this.#calls + this.#doubt.calls);
    return Math.min(MOST_NOISE, Math.max(LEAST_NOISE, share));
  }

  /** Counts a call towards the background. Calls near a known limit must be left out. */
  sample(): void {
    if (this.#calls < MEMORY_CALLS) this.#calls++;
    else this.#refusals *= 1 - 1 / MEMORY_CALLS;
  }

  /** Notes how many calls got through between the last refusal and the next. */
  admitted(calls: number): void {
    this.#evidence = Math.max(0, this.#evidence - calls * Math.log1p(Math.sqrt(this.noise)));
    if (!this.isQuiet) return;
    this.#refusals += this.#suspects;
    this.#suspects = 0;
  }

  /** True when the refusals have become too many for chance. The count then starts again. */
  refused(wasSampled: boolean): boolean {
    if (wasSampled) this.#suspects++;
    this.#evidence -= Math.log(this.noise) / 2;
    const background = this.#refusals / (this.#calls + DOUBT.calls);
    if (this.#evidence < EVIDENCE_NEEDED + EVIDENCE_PER_NOISE * background) return false;
    this.#evidence = 0;
    this.#suspects = 0;
    this.#doubt = NO_DOUBT;
    return true;
  }

  /** Accepts a share of refusals that slowing down did not cure. */
  tolerate(share: number): void {
    this.#calls = MEMORY_CALLS;
    this.#refusals = share * MEMORY_CALLS;
    this.#doubt = DOUBT;
  }
}
