import type { Call } from "./call.js";

/** Retry-After comes in whole seconds, so one second may stand for a few milliseconds. */
export const VAGUE_WAIT_MS = 1000;
const LONGEST_GUESS_MS = 10_000;

/** Holds the whole endpoint while it lets nothing through, and tries it with single calls, ever more rarely. */
export class Wall {
  readyAt = 0;
  /** The end of the latest hold. */
  heldUntil = 0;
  /** The latest run of calls that were all refused. */
  #run = { since: 0, lastSerial: -1, isWall: false };
  /** Calls stay far apart until a refusal would have come back. */
  #probing = { gapMs: 0, until: 0 };
  #lastSent = -1;

  get stands(): boolean {
    return this.#run.isWall;
  }

  /** When the first of the latest run of refused calls set out. */
  get since(): number {
    return this.#run.since;
  }

  start(call: Call): void {
    this.#lastSent = call.serial;
    this.readyAt = Math.min(call.startedAt + this.#probing.gapMs, this.#probing.until);
  }

  /** Returns how many calls got through since the last refusal. Any that did have ended the wall. */
  refused(call: Call): number {
    const between = Math.max(0, call.serial - this.#run.lastSerial - 1);
    if (between > 0) this.#run = { since: call.startedAt, lastSerial: call.serial, isWall: false };
    this.#run.lastSerial = Math.max(this.#run.lastSerial, call.serial);
    return between;
  }

  raise(call: Call, now: number, leastMs: number, retryAfterMs = 0): void {
    // Refusals come back out of order, so only a call that sets out from now on can end it.
    if (!this.stands) this.#run = { ...this.#run, lastSerial: this.#lastSent, isWall: true };
    const age = call.startedAt - this.#run.since;
    // A wall that outlasts a second may stand for most of a minute.
    const guess = Math.min(LONGEST_GUESS_MS, Math.max(leastMs, age > 1000 ? age : age / 3));
    this.readyAt = Math.max(this.readyAt, now + (retryAfterMs > VAGUE_WAIT_MS ? retryAfterMs : guess));
    this.heldUntil = this.readyAt;
    this.#probing = { gapMs: guess, until: this.readyAt + 1.5 * (now - call.startedAt) };
  }
}
