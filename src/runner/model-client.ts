import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../core/errors.js";
import {
  type Failure,
  type FailureCause,
  failedReply,
  type Model,
  type ModelRequest,
  type ModelSpec,
  type Reply,
  type Session,
} from "../core/model.js";
import type { Role } from "../core/run-data.js";
import type { Pacer } from "../models/pacing/pacer.js";
import { SchemaFallback } from "../models/schema-fallback.js";
import type { CallLog } from "../store/call-log.js";
import { type Budget, costOf } from "./budget.js";
import { type Cancellation, Paused } from "./cancellation.js";
import { Health } from "./health.js";
import { withUsage } from "./usage.js";

const RETRIED: ReadonlySet<FailureCause> = new Set([
  "unreachable",
  "timeout",
  "server-error",
  "broken-reply",
  "empty-reply",
]);
const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 8000;
/** After so many a call goes to the back of the queue, or one that is always throttled would shut out the rest. */
const THROTTLES_IN_PLACE = 4;

/** What every model client of a run shares. */
export interface CallContext {
  readonly calls: Pick<CallLog, "record" | "answerers">;
  readonly budget: Budget;
  readonly cancellation: Cancellation;
}

/** One request, over all its attempts. */
export interface CallRequest {
  readonly trial: number;
  /** The hash under which its attempts are journalled. */
  readonly key: string;
  readonly request: ModelRequest;
  /** Attempts that were journalled before. */
  readonly earlierAttempts: number;
  /** Gives the session for the next attempt. Without it, each attempt has a session of its own. */
  readonly session?: () => Promise<Session>;
  /** Completes a reply before it is journalled. */
  readonly amend?: (reply: Reply) => Reply;
  /** Whether a reply that did not fail answers the request for good. */
  readonly usable?: (reply: Reply) => boolean;
  readonly onFailure?: (reply: Reply) => void;
}

/** The way to one model: it paces, counts, journals and retries every call. */
export class ModelClient {
  readonly spec: ModelSpec;
  readonly model: Model;
  readonly pacer: Pacer;
  /** The calls that wait to be tried again. */
  backingOff = 0;
  readonly #role: Role;
  readonly #kind: string;
  readonly #context: CallContext;
  readonly #health: Health;
  readonly #schemas = new SchemaFallback();
  /** The models that answered before the run was resumed, until one of them answers again. */
  #expected: readonly string[];

  constructor(
    { role, spec, model, pacer }: { role: Role; spec: ModelSpec; model: Model; pacer: Pacer },
    answeredBy: readonly (string | null)[],
    context: CallContext,
  ) {
    this.#role = role;
    this.#kind = `${role} ${spec.id}`;
    this.spec = spec;
    this.model = model;
    this.pacer = pacer;
    this.#context = context;
    this.#health = new Health(answeredBy.length > 0);
    this.#expected = answeredBy.filter((name) => name !== null);
  }

  /** The reply, which is a failed one only when retrying is used up or pointless. Throws when the run pauses. */
  async call(callRequest: CallRequest): Promise<Reply> {
    for (let attempt = callRequest.earlierAttempts, failures = 0, throttles = 0; ; attempt++) {
      const { reply, sent, sentAt } = await this.#attempt(callRequest, attempt, throttles < THROTTLES_IN_PLACE);
      if (!this.spec.application && this.#schemas.callsForResend(callRequest.request, sent, reply)) continue;
      const { failure } = reply;
      if (!failure) {
        this.#health.answered();
        return reply;
      }
      callRequest.onFailure?.(reply);
      if (failure.hasOtherForm && !sent.inOtherForm) {
        const request = { ...callRequest.request, inOtherForm: true };
        return this.call({ ...callRequest, request, earlierAttempts: attempt + 1 });
      }
      const throttled = failure.cause === "throttled";
      const isFirst = failures === 0 && callRequest.earlierAttempts === 0;
      const isLast = !throttled && (!RETRIED.has(failure.cause) || failures >= this.spec.retries);
      if (this.#health.isHopelessAfter({ failure, sentAt, isFirst, isLast }, performance.now())) this.#giveUp(failure);
      if (isLast) return reply;
      // The pacer does the waiting for a real limit, so a throttled call's own wait grows more slowly.
      await this.#wait(failure.retryAfterMs ?? backoff(throttled ? throttles / 2 : failures));
      if (throttled) throttles++;
      else failures++;
    }
  }

  /** Set while all that this model has ever done is fail. */
  get neverAnswered(): Paused | undefined {
    const failure = this.#health.onlyFailure;
    return failure && unusable(this.#role, this.spec, failure);
  }

  /** Pauses the run if all that this model has ever done is fail. */
  checkHasAnswered(): void {
    const pause = this.neverAnswered;
    if (pause) this.#context.cancellation.now(pause);
  }

  async #attempt(
    callRequest: CallRequest,
    attempt: number,
    keepsPlace: boolean,
  ): Promise<{ reply: Reply; sent: ModelRequest; sentAt: number }> {
    const { calls, budget, cancellation } = this.#context;
    const kept = await callRequest.session?.();
    const permit = await this.pacer.acquire(
      { trial: keepsPlace ? callRequest.trial : Infinity, kind: this.#kind },
      cancellation.waiting,
    );
    const session = kept ?? this.model.open();
    try {
      cancellation.waiting.throwIfAborted();
      const overBudget = await budget.reserve();
      if (overBudget) {
        cancellation.drain(new Paused(overBudget));
        throw cancellation.waiting.reason;
      }
      const sentAt = performance.now();
      const sent = this.#schemas.toSend(callRequest.request);
      // Waiting for spans is no load on the model, and no part of its latency.
      const onAnswered = (answer: Reply): void => {
        permit.observe(withUsage(answer, sent));
        permit.release();
      };
      const observed = withUsage(await session.send(sent, cancellation.inFlight, onAnswered), sent);
      permit.observe(observed);
      const milliseconds = this.spec.isTimed ? Math.round(performance.now() - sentAt) : undefined;
      const received =
        observed.rateLimits || this.spec.isTimed ? { ...observed, rateLimits: undefined, milliseconds } : observed;
      const reply = this.#fromAnotherModel(received) ?? callRequest.amend?.(received) ?? received;
      const cost = costOf(this.spec, reply.usage);
      budget.charge(reply.usage, cost);
      const usable = !reply.failure && (callRequest.usable?.(reply) ?? true);
      const { trial, key: request } = callRequest;
      await calls.record({ trial, attempt, role: this.#role, entry: this.spec.id, request, usable, cost, reply });
      if (reply.failure) cancellation.inFlight.throwIfAborted();
      return { reply, sent, sentAt };
    } finally {
      permit.release();
      if (!kept) await session.close();
    }
  }

  /** Stops the run at such a reply, and gives what is journalled in its place: the call was still paid for. */
  #fromAnotherModel({ model, failure, usage }: Reply): Reply | undefined {
    if (this.#expected.length === 0 || model === undefined || failure) return undefined;
    if (this.#expected.includes(model)) {
      this.#expected = [];
      return undefined;
    }
    const changed = new InputError({
      message: `The ${this.#role} "${this.spec.id}" is now answered by ${model}, but this run began with ${this.#expected.join(", ")}.`,
      hint: "One run cannot mix two models. Bring the first one back, or start a new run with another --out.",
    });
    this.#context.cancellation.now(changed);
    return { ...failedReply("setup", `Another model answered: ${model}.`), usage };
  }

  #giveUp(failure: Failure): void {
    this.#context.cancellation.now(unusable(this.#role, this.spec, failure));
  }

  async #wait(milliseconds: number): Promise<void> {
    const { waiting } = this.#context.cancellation;
    this.backingOff++;
    await sleep(Math.min(milliseconds, 2 ** 31 - 1), undefined, { signal: waiting })
      .catch(() => waiting.throwIfAborted())
      .finally(() => this.backingOff--);
  }
}

export function unusable(role: Role, { id }: ModelSpec, { cause, message }: Failure): Paused {
  return new Paused(`The ${role} "${id}" cannot be used (${cause}): ${message}`);
}

/** Doubles each time, and is spread out so that calls which failed together do not return together. */
function backoff(earlier: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** earlier, MAX_WAIT_MS) * (0.75 + Math.random() / 4);
}
