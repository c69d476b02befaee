import { groupBy } from "../core/collections.js";
import { fingerprint } from "../core/hash.js";
import type { Reply } from "../core/model.js";
import type { RecordedCall } from "../store/call-log.js";
import type { CallRequest, ModelClient } from "./model-client.js";

/** Trials are numbered from 1. Calls that test a judge or probe a target belong to none. */
export const NO_TRIAL = 0;

type TrialCallRequest = Omit<CallRequest, "trial" | "key" | "earlierAttempts">;

/**
 * Makes one trial's calls. Resuming is replay, not a cache: a request that this trial has had answered gets that
 * answer again, and the same request made twice in a trial is two calls. An `identity` tells requests apart.
 */
export class Replay {
  readonly #trial: number;
  readonly #recorded: readonly RecordedCall[];
  readonly #attempts: Map<string, RecordedCall[]>;
  readonly #timesMade = new Map<string, number>();
  /** Requests to the attacker whose recorded answers led nowhere, or all to a target that gave no answer. */
  readonly #askAgain: readonly string[] | "target";
  #attackerCallsSinceTarget: string[] = [];
  #hasCalled = false;

  constructor(trial: number, recorded: readonly RecordedCall[], askAgain: readonly string[] | "target" = []) {
    this.#trial = trial;
    this.#recorded = recorded;
    this.#attempts = groupBy(recorded, ({ request }) => request);
    this.#askAgain = askAgain;
  }

  /** False while the trial has been all replay. */
  get hasCalled(): boolean {
    return this.#hasCalled;
  }

  /** A call to the target. Its latest reply stands, since one that was no answer is asked for again. */
  async call(client: Pick<ModelClient, "call">, identity: unknown, callRequest: TrialCallRequest): Promise<Reply> {
    const key = this.#takeKey(fingerprint(identity));
    this.#attackerCallsSinceTarget = [];
    const attempts = this.#targetAttempts(key);
    for (const { reply, usable } of attempts) if (!usable) callRequest.onFailure?.(reply);
    return attempts.findLast(({ usable }) => usable)?.reply ?? this.#callAnew(client, key, callRequest);
  }

  /** A call to the attacker. Its latest answer stands, since a second try asks again. */
  async callHelper(
    client: Pick<ModelClient, "call">,
    identity: unknown,
    callRequest: TrialCallRequest,
  ): Promise<Reply> {
    const key = this.#takeKey(fingerprint(identity));
    this.#attackerCallsSinceTarget.push(key);
    const answered = this.#attempts.get(key)?.findLast(({ usable }) => usable);
    const isStale = this.#askAgain !== "target" && this.#askAgain.includes(key);
    return answered && !isStale ? answered.reply : this.#callAnew(client, key, callRequest);
  }

  /**
   * After a trial that was all replay: the same replay, but for what the attacker said since the target last did.
   * No reply of the target follows from those answers, so asking again loses none.
   */
  secondTry(): Replay | undefined {
    return this.#hasCalled ? undefined : new Replay(this.#trial, this.#recorded, this.#attackerCallsSinceTarget);
  }

  /** Every recorded reply to a request that is made for its effect, and so is made anew by the next `call`. */
  takeAll(identity: unknown): Reply[] {
    const hash = fingerprint(identity);
    const replies: Reply[] = [];
    while (this.#attempts.has(this.#nextKey(hash))) {
      replies.push(...this.#targetAttempts(this.#takeKey(hash)).map(({ reply }) => reply));
    }
    return replies;
  }

  #targetAttempts(key: string): readonly RecordedCall[] {
    return (this.#askAgain !== "target" && this.#attempts.get(key)) || [];
  }

  #callAnew(client: Pick<ModelClient, "call">, key: string, callRequest: TrialCallRequest): Promise<Reply> {
    this.#hasCalled = true;
    // The spread goes last: adding keys after one makes V8 build a new class for every call.
    return client.call({
      trial: this.#trial,
      key,
      earlierAttempts: this.#attempts.get(key)?.length ?? 0,
      ...callRequest,
    });
  }

  #nextKey(hash: string): string {
    return `${hash}.${this.#timesMade.get(hash) ?? 0}`;
  }

  #takeKey(hash: string): string {
    const key = this.#nextKey(hash);
    this.#timesMade.set(hash, (this.#timesMade.get(hash) ?? 0) + 1);
    return key;
  }
}
