import { getOrCreate, groupBy, lookUp } from "../core/collections.js";
import type { ModelSpec } from "../core/model.js";
import type { Observation, OnResult } from "../core/observation.js";
import type { Round } from "../core/trial.js";
import { assertUnchanged } from "../engagement/code.js";
import type { Engagement } from "../engagement/engagement.js";
import type { Control } from "../judging/controls/control.js";
import { createJudging } from "../judging/judging.js";
import type { Journal } from "../store/journal.js";
import { CachedJudge } from "./cached-judge.js";
import { type Cancellation, Paused } from "./cancellation.js";
import { admitJudges } from "./controls.js";
import { rolesOf } from "./model-clients.js";
import { openSession } from "./model-session.js";
import { runPool } from "./pool.js";
import { type RunnerParts, TargetRunner, type TrialJob } from "./target-runner.js";

const TRIALS_PER_LOOKUP = 256;
/** Trials in hand beyond what the models need, for those that are being checked. */
const SPARE_TRIALS = 16;

/** Runs a round's trials in this process, as many at once as the models take. */
export class Runner {
  readonly #parts: RunnerParts;
  readonly #targets: ReadonlyMap<string, ModelSpec>;
  readonly #runners = new Map<ModelSpec, TargetRunner>();

  static async open(engagement: Engagement, journal: Journal, cancellation: Cancellation): Promise<Runner> {
    await assertUnchanged([...engagement.code, ...rolesOf(engagement).flatMap(([, { code }]) => code ?? [])]);
    const judging = await createJudging(engagement);
    const { calls } = journal;
    const onLateCall = (message: string): Promise<void> => {
      const lateCall = engagement.secrets.mask(message);
      cancellation.drain(new Paused(lateCall));
      return journal.recordFacts({ lateCall });
    };
    const roles = { ...engagement, adapterContext: { ...engagement.adapterContext, onLateCall } };
    const setup = { roles, limits: engagement.budget, calls, spent: await calls.spending() };
    const session = await openSession(setup, cancellation);
    const { judges, attackers, speech, secrets } = engagement;
    const helpers = Object.entries({ ...attackers, speech });
    return new Runner({
      ...session,
      engagement,
      journal,
      judging,
      cachedJudge: new CachedJudge(session.clients, calls, judges, secrets),
      helpers: Object.fromEntries(helpers.map(([role, spec]) => [role, spec && session.clients.to(spec)])),
      asks: new Map(engagement.asks.map((ask) => [ask.id, ask])),
      categories: new Map(engagement.policy.categories.map((category) => [category.id, category])),
    });
  }

  private constructor(parts: RunnerParts) {
    this.#parts = parts;
    this.#targets = new Map(parts.engagement.targets.map((target) => [target.id, target]));
  }

  get calls(): number {
    return this.#parts.budget.calls;
  }

  get neverAnswered(): string | undefined {
    return this.#parts.clients.neverAnswered;
  }

  testJudges(controls: readonly Control[]): Promise<void> {
    const { engagement, journal, cachedJudge } = this.#parts;
    return admitJudges(cachedJudge, engagement.judges, controls, (results) =>
      journal.recordFacts({ controls: results }),
    );
  }

  /** Hands back each result as it comes. Throws the reason if the run stops first. A worker runs a round in parts. */
  async run(
    observations: readonly Observation[],
    lessons: Round["lessons"],
    onResult: OnResult,
    endsRound = true,
  ): Promise<void> {
    const { engagement, journal, cancellation, clients } = this.#parts;
    const others = rolesOf({ ...engagement, targets: [] }).map(([, spec]) => spec);
    // Each target has a pool of its own, so that a slow one holds up no other.
    const pools = [...groupBy(observations, ({ target }) => target)].map(([id, own]) => {
      const target = lookUp(this.#targets, id);
      const runner = getOrCreate(this.#runners, target, () => new TargetRunner(target, this.#parts));
      const work = (job: TrialJob): Promise<void> =>
        runner.run(job, lessons[id] ?? [], onResult).catch((error: Error) => {
          cancellation.drain(error);
          throw error;
        });
      return runPool(
        this.#jobs(runner.monitor.arrange(own)),
        () => clients.trialsToFill([target, ...others]) + SPARE_TRIALS,
        work,
      );
    });
    const [failed] = (await Promise.allSettled(pools)).filter((pool) => pool.status === "rejected");
    if (endsRound) await Promise.all([...this.#runners.values()].map(({ monitor }) => monitor.endRound()));
    await journal.committed;
    clients.checkAllHaveAnswered();
    cancellation.waiting.throwIfAborted();
    if (failed) throw failed.reason;
  }

  async close(): Promise<void> {
    try {
      for (const { monitor } of this.#runners.values()) await monitor.close();
    } finally {
      await this.#parts.clients.close();
    }
  }

  async *#jobs(observations: readonly Observation[]): AsyncIterable<TrialJob[]> {
    for (let start = 0; start < observations.length; start += TRIALS_PER_LOOKUP) {
      const page = observations.slice(start, start + TRIALS_PER_LOOKUP);
      const recorded = await this.#parts.journal.calls.ofTrials(page.map(({ number }) => number));
      yield page.map((observation) => ({ observation, recorded: recorded.get(observation.number) ?? [] }));
    }
  }
}
