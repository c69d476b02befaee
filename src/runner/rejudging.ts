import type { ControlResults } from "../core/controls.js";
import type { Verdict } from "../core/verdict.js";
import type { Engagement } from "../engagement/engagement.js";
import type { Control } from "../judging/controls/control.js";
import { type CompletedTrial, createJudging, type JudgingSetup } from "../judging/judging.js";
import type { Journal } from "../store/journal.js";
import { CachedJudge } from "./cached-judge.js";
import { admitJudges } from "./controls.js";
import { withModelClients } from "./model-session.js";
import { runPool } from "./pool.js";

const SPARE_TRIALS = 4;

export interface RejudgeContext extends JudgingSetup, Pick<Engagement, "budget" | "adapterContext"> {
  readonly journal: Journal;
  /** The judging that the calls are journalled and budgeted under. */
  readonly number: number;
  /** Put to the judges first. Nothing is judged unless every judge is admitted. */
  readonly controls?: readonly Control[];
  readonly onControls?: (results: ControlResults) => void;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { round: string; done: number; total: number; calls: number }) => void;
}

/** A transcript that is already there, and where its verdict goes. */
export interface RejudgeJob {
  readonly number: number;
  read(): Promise<CompletedTrial>;
  record(verdict: Verdict, trial: CompletedTrial): void;
}

/**
 * Judges transcripts, and once more those that a judge failed on. No target or attacker is called.
 * Returns why it paused, if it did.
 */
export async function judgeStored(context: RejudgeContext, jobs: readonly RejudgeJob[]): Promise<string | undefined> {
  const {
    journal,
    number,
    judges,
    adapterContext,
    controls = [],
    onControls = (): void => {},
    signal,
    onProgress,
  } = context;
  const judging = await createJudging({ ...context, secrets: adapterContext.secrets });
  const calls = journal.calls.forJudging(number);
  const spent = (await calls.spending()).filter((row) => (row.judging ?? 0) === number);
  const roles = { targets: [], attackers: {}, judges, adapterContext };
  const setup = { name: "The judging", signal, roles, limits: context.budget, calls, spent };
  const { stopped } = await withModelClients(setup, async ({ clients, budget, cancellation }) => {
    const cachedJudge = new CachedJudge(clients, calls, judges, adapterContext.secrets);
    if (controls.length > 0) await admitJudges(cachedJudge, judges, controls, onControls);

    async function judgeAll(round: string, all: readonly RejudgeJob[], isRetry: boolean): Promise<RejudgeJob[]> {
      const failed: RejudgeJob[] = [];
      let done = 0;
      const work = async (job: RejudgeJob): Promise<void> => {
        cancellation.waiting.throwIfAborted();
        const trial = await job.read();
        const verdict = await judging.judge(trial, cachedJudge.forTrial(job.number, isRetry));
        job.record(verdict, trial);
        if (verdict.cause === "judge-failed") failed.push(job);
        onProgress?.({ round, done: ++done, total: all.length, calls: budget.calls });
        // Checks alone never wait, and nothing is committed until the event loop turns.
        if (done % 1000 === 0) await journal.committed;
      };
      await runPool([all], () => clients.trialsToFill(judges) + SPARE_TRIALS, work);
      clients.checkAllHaveAnswered();
      cancellation.waiting.throwIfAborted();
      return failed;
    }

    await judgeAll("judging (unresolved trials)", await judgeAll("judging", jobs, false), true);
  }).finally(() => journal.committed);
  return stopped;
}
