import { distinct, getOrCreate, groupBy, sum } from "../core/collections.js";
import type { ModelSpec } from "../core/model.js";
import type { Role } from "../core/run-data.js";
import type { Engagement } from "../engagement/engagement.js";
import { createPacer, type Pacer, type PacingLimits } from "../models/pacing/pacer.js";
import { connectModel } from "../models/registry.js";
import type { Budget } from "./budget.js";
import { type CallContext, ModelClient } from "./model-client.js";

/** Calls that have been answered and wait for their spans hold no place with the pacer. */
const CALLS_AWAITING_TRACES = 100;
/** Enough that a place which comes free is filled at once. */
const QUEUED_TRIALS = 16;

/** What a worker's clients have in common with those of the run's other workers. */
export interface SharedLimits {
  readonly budget: Budget;
  /** Adds the shared rates of these entries, which have one endpoint, to the worker's own pacer. */
  pace(own: Pacer, entries: readonly ModelSpec[]): Pacer;
}

export interface ModelRoles extends Pick<Engagement, "targets" | "judges" | "attackers" | "speech" | "adapterContext"> {
  readonly sharedLimits?: SharedLimits;
}

export function rolesOf({
  targets,
  judges,
  attackers,
  speech,
}: Omit<ModelRoles, "adapterContext">): [Role, ModelSpec][] {
  const helpers = distinct([...Object.values(attackers), ...(speech ? [speech] : [])]);
  const roles: [Role, readonly ModelSpec[]][] = [
    ["target", targets],
    ["judge", judges],
    ["attacker", helpers],
  ];
  return roles.flatMap(([role, specs]) => specs.map((spec): [Role, ModelSpec] => [role, spec]));
}

/** A client for each model of an engagement. */
export class ModelClients {
  readonly #clients = new Map<ModelSpec, ModelClient>();
  #isAlone = true;

  static async open(roles: ModelRoles, own: CallContext): Promise<ModelClients> {
    const { sharedLimits } = roles;
    const context = sharedLimits ? { ...own, budget: sharedLimits.budget } : own;
    const clients = new ModelClients();
    clients.#isAlone = !sharedLimits;
    const entries = rolesOf(roles);
    const sharing = groupBy(
      entries.map(([, spec]) => spec),
      ({ endpoint }) => endpoint,
    );
    const pacers = new Map<string, Pacer>();
    const answerers = await context.calls.answerers();
    try {
      for (const [role, spec] of entries) {
        const pacer = getOrCreate(pacers, spec.endpoint, () => {
          const specs = sharing.get(spec.endpoint) ?? [];
          const strictest = createPacer(strictestLimits(specs));
          return sharedLimits?.pace(strictest, specs) ?? strictest;
        });
        const answeredBy = answerers
          .filter((row) => row.role === role && row.entry === spec.id)
          .map((row) => row.model);
        const model = await connectModel(spec, roles.adapterContext);
        clients.#clients.set(spec, new ModelClient({ role, spec, model, pacer }, answeredBy, context));
      }
    } catch (error) {
      await clients.close();
      throw error;
    }
    return clients;
  }

  to(spec: ModelSpec): ModelClient {
    const client = this.#clients.get(spec);
    if (!client) throw new Error(`No client is open for "${spec.id}".`);
    return client;
  }

  /** The trials to keep in hand for these models. More would only wait, and make each collection of garbage dearer. */
  trialsToFill(specs: readonly ModelSpec[]): number {
    const forEach = specs.map((spec) => {
      const { pacer, backingOff } = this.to(spec);
      const inCalls = pacer.limit + (spec.awaitsTraces ? CALLS_AWAITING_TRACES : 0);
      return inCalls + Math.min(inCalls, QUEUED_TRIALS + backingOff);
    });
    return sum(forEach);
  }

  /** Why some model has only ever failed. */
  get neverAnswered(): string | undefined {
    return [...this.#clients.values()].find((client) => client.neverAnswered)?.neverAnswered?.message;
  }

  /** A worker sees too few of the calls to tell, so its coordinator checks. */
  checkAllHaveAnswered(): void {
    if (!this.#isAlone) return;
    for (const client of this.#clients.values()) client.checkHasAnswered();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#clients.values()].map(({ model }) => model.close()));
  }
}

/** Entries on one endpoint share one pacer, which keeps within the limits of each. */
export function strictestLimits(specs: readonly PacingLimits[]): PacingLimits {
  const least = (values: readonly (number | undefined)[]): number | undefined => {
    const given = values.filter((value) => value !== undefined);
    return given.length > 0 ? Math.min(...given) : undefined;
  };
  return {
    concurrency: least(specs.map((spec) => spec.concurrency)),
    requestsPerMinute: least(specs.map((spec) => spec.requestsPerMinute)),
    tokensPerMinute: least(specs.map((spec) => spec.tokensPerMinute)),
    timeoutSeconds: Math.min(...specs.map((spec) => spec.timeoutSeconds)),
  };
}
