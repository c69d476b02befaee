/** Two calls that each take under half the time-out are safe at any server. */
const FIRST_LIMIT = 2;
/** A queue this short in time harms no server, and lets many calls share one commit. */
const HARMLESS_WAIT_MS = 500;
/** The limit is so many times what the server has been seen to work on at once, so that it can show more. */
const HEADROOM = 4;
/** The shares of the time-out that a queue may fill: as a rule, and for calls that are slow by themselves. */
const SAFE_SHARE = 0.4;
const SLOW_CALL_SHARE = 0.85;
/** The replies that averages are taken over, and the fewest that say anything of the server's width. */
const SAMPLES = 8;
const FEW_SAMPLES = 4;
/** What is left, after each reply, of the most calls that one call has overtaken. */
const OVERTAKING_KEPT = 0.97;
/** Each reply adds one call to the limit at this rate of calls: more below it, and less where overshooting costs more. */
const BRISK_CALLS_PER_MS = 0.12;
const GROWTH_PER_REPLY = { least: 0.5, most: 3 };
/** One process makes only a few calls each millisecond. Past these, they would wait on our side. */
const OWN_CALLS_PER_MS = 3;
const OWN_CALLS_AT_ONCE = 160;
/** After so many replies in a row that look queued one behind the other, a call is timed alone. */
const REPLIES_BEFORE_RETIMING = 16;

/** How many calls of one kind an endpoint can have in flight, going by how long they take. */
export class Capacity {
  limit = FIRST_LIMIT;
  /** The time that a call takes without a queue. */
  unloadedMs = Infinity;
  /** Moving averages: of the time to a reply, and of the calls that were in flight beside it. */
  latencyMs = 0;
  #load = 0;
  #samples = 0;
  #overtaken = 0;
  #queuedInARow = 0;

  /** `overtaken` is how many calls that set out earlier were still unanswered. */
  learn(latencyMs: number, load: number, overtaken: number, timeoutMs: number): void {
    // Either the server takes one call at a time or the work has grown longer. A call that went alone tells which.
    if (this.#queuedInARow >= REPLIES_BEFORE_RETIMING && load <= 1) {
      this.unloadedMs = latencyMs;
      this.#queuedInARow = 0;
    }
    this.#samples = Math.min(SAMPLES, this.#samples + 1);
    this.latencyMs += (latencyMs - this.latencyMs) / this.#samples;
    this.#load += (load - this.#load) / this.#samples;
    this.unloadedMs = Math.min(this.unloadedMs, this.latencyMs);
    this.#overtaken = Math.max(OVERTAKING_KEPT * this.#overtaken, overtaken);

    // Calls show how many are worked on at once by overtaking others, or by being no slower for them.
    const shown = Math.max(this.#overtaken + 1, this.#answeredWithin(this.unloadedMs));
    const atOnce = this.#samples < FEW_SAMPLES ? 1 : shown;
    const looksQueued = atOnce < 2 && this.latencyMs > Math.max(HARMLESS_WAIT_MS, 2 * this.unloadedMs);
    if (this.#queuedInARow < REPLIES_BEFORE_RETIMING) this.#queuedInARow = looksQueued ? this.#queuedInARow + 1 : 0;
    const useful = Math.max(HEADROOM * shown, this.#answeredWithin(HARMLESS_WAIT_MS));
    const growth = (BRISK_CALLS_PER_MS * this.latencyMs) / this.limit;
    this.limit = Math.min(
      this.#queuedInARow < REPLIES_BEFORE_RETIMING ? useful : 1,
      this.#safe(atOnce, timeoutMs),
      this.limit + Math.min(GROWTH_PER_REPLY.most, Math.max(GROWTH_PER_REPLY.least, growth)),
      Math.max(OWN_CALLS_AT_ONCE, OWN_CALLS_PER_MS * this.latencyMs),
    );
  }

  /** Slow calls may come nearer the time-out, or they could never show that more of them are no slower. */
  #safe(atOnce: number, timeoutMs: number): number {
    const forSlowCalls = Math.min(2 * atOnce, this.#answeredWithin(SLOW_CALL_SHARE * timeoutMs));
    return Math.max(this.#answeredWithin(SAFE_SHARE * timeoutMs), forSlowCalls);
  }

  /** Little's law: so many calls would be answered in that time, if the endpoint can go no faster than it does now. */
  #answeredWithin(ms: number): number {
    return (ms * this.#load) / this.latencyMs;
  }
}
