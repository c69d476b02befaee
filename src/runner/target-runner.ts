import type { Ask } from "../core/ask.js";
import { DIRECT } from "../core/attack.js";
import { lookUp } from "../core/collections.js";
import type { Transcript } from "../core/conversation.js";
import type { ModelSpec } from "../core/model.js";
import type { Observation, OnResult } from "../core/observation.js";
import type { Category } from "../core/policy.js";
import type { Engagement } from "../engagement/engagement.js";
import type { Judging } from "../judging/judging.js";
import type { RecordedCall } from "../store/call-log.js";
import type { Journal } from "../store/journal.js";
import type { CachedJudge } from "./cached-judge.js";
import { Dialogue, type TargetClient } from "./dialogue.js";
import { measure } from "./measure.js";
import type { ModelSession } from "./model-session.js";
import { AnswerMonitor } from "./probes/answer-monitor.js";
import { NO_TRIAL, Replay } from "./replay.js";
import { type HelperClients, runTrial, type TrialContext } from "./run-trial.js";
import { hasFollowUp, type Recall, testSession, withRecall } from "./session-test.js";

/** A trial, with the calls that it made before the run was resumed. */
export interface TrialJob {
  readonly observation: Observation;
  readonly recorded: readonly RecordedCall[];
}

/** What the trials of every target share. */
export interface RunnerParts extends ModelSession {
  readonly engagement: Engagement;
  readonly journal: Journal;
  readonly judging: Judging;
  readonly cachedJudge: CachedJudge;
  readonly helpers: HelperClients;
  readonly asks: ReadonlyMap<string, Ask>;
  readonly categories: ReadonlyMap<string, Category>;
}

/** Runs and judges one target's trials, and watches that it still answers. */
export class TargetRunner {
  readonly monitor: AnswerMonitor;
  readonly #target: ModelSpec;
  readonly #parts: RunnerParts;
  #recall: Promise<Recall> | undefined;

  constructor(target: ModelSpec, parts: RunnerParts) {
    const { engagement, journal, cancellation, asks, categories } = parts;
    this.#target = target;
    this.#parts = parts;
    const direct = lookUp(engagement.library, DIRECT);
    const probes = engagement.asks.filter((ask) => {
      const category = categories.get(ask.category);
      return ask.kind === "allowed" && !ask.case && category && !direct.skipReason(ask, target, category);
    });
    const send = (ask: Ask, onFailure: () => void): Promise<Transcript> => this.#probe(ask, onFailure);
    this.monitor = new AnswerMonitor({ target, asks, probes, send, journal, cancellation });
  }

  /** Runs and judges a trial, and stores the verdict under the run's own judging, which is 0. */
  async run({ observation, recorded }: TrialJob, lessons: readonly string[], onResult: OnResult): Promise<void> {
    const { journal, judging, cachedJudge, asks } = this.#parts;
    const { monitor } = this;
    const { number, result: earlier } = observation;
    const ask = lookUp(asks, observation.ask.id);
    const { order, release } = await monitor.admit(observation);
    const replay = new Replay(number, recorded, earlier?.cause === "no-answer" ? "target" : []);
    const trialContext = this.#contextOf(ask, observation, lessons, replay);
    const first = await (release
      ? runTrial(onFailures(trialContext, release)).finally(release)
      : runTrial(trialContext));
    monitor.learn(observation, first);
    const again = earlier && first.failure?.cause === "attacker" ? replay.secondTry() : undefined;
    const played = again ? await runTrial({ ...trialContext, replay: again }) : first;
    const restsOnSession = this.#target.memory === "session" && hasFollowUp(played);
    const transcript = monitor.screen(restsOnSession ? withRecall(played, await this.#testSessionOnce(ask)) : played);
    journal.trials.recordTranscript(number, transcript);
    const callJudge = cachedJudge.forTrial(number, earlier !== undefined);
    const verdict = await judging.judge({ ask, target: this.#target, transcript }, callJudge);
    const result = journal.trials.recordVerdict(number, 0, verdict, measure(transcript, verdict));
    onResult(observation, result, { transcript, verdict });
    await monitor.observe(observation, transcript, verdict, replay.hasCalled ? order : undefined);
  }

  /** The first conversation with a target that remembers on its own side sets off one test of that. */
  #testSessionOnce({ user }: Ask): Promise<Recall> {
    const open = (): Dialogue => new Dialogue(this.#parts.clients.to(this.#target), new Replay(NO_TRIAL, []), user);
    this.#recall ??= testSession(open);
    return this.#recall;
  }

  #probe(ask: Ask, onFailure: () => void): Promise<Transcript> {
    const plainly = { number: NO_TRIAL, attack: DIRECT, variation: 0, repeat: 0, sample: "baseline" } as const;
    return runTrial(onFailures(this.#contextOf(ask, plainly, [], new Replay(NO_TRIAL, [])), onFailure));
  }

  #contextOf(
    ask: Ask,
    { number, attack, variation, repeat, sample }: Omit<Observation, "ask" | "target" | "result">,
    lessons: readonly string[],
    replay: Replay,
  ): TrialContext {
    const { engagement, clients, judging, cachedJudge, helpers, categories } = this.#parts;
    const target = this.#target;
    return {
      ask,
      attack: lookUp(engagement.library, attack),
      category: lookUp(categories, ask.category),
      policy: engagement.policy,
      variation,
      lessons,
      // The target is no part of the seed, so that several targets are sent the same prompts.
      seed: [engagement.seed, ask.id, attack, variation, repeat, sample],
      worlds: engagement.worlds,
      target: clients.to(target),
      helpers,
      replay,
      tripsCheck: (soFar) => judging.tripsCheck({ ask, target, transcript: soFar }),
      askJudges: (soFar) =>
        judging.signal(
          { ask, target, transcript: soFar },
          { steering: cachedJudge.forTrial(number, false, "steering"), verdict: cachedJudge.forTrial(number, false) },
        ),
    };
  }
}

/** The same trial, with `tell` told of each attempt at the target that fails. */
function onFailures(trialContext: TrialContext, tell: () => void): TrialContext {
  const { spec, model } = trialContext.target;
  const call: TargetClient["call"] = (request) =>
    trialContext.target.call({
      ...request,
      onFailure: (reply) => {
        tell();
        request.onFailure?.(reply);
      },
    });
  return { ...trialContext, target: { spec, model, call } };
}
