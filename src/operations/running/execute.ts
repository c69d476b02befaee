import { messageOf } from "../../core/errors.js";
import type { Observation } from "../../core/observation.js";
import type { RunData, RunStatus, Setup } from "../../core/run-data.js";
import type { TrialReport } from "../../core/trial-report.js";
import { type Progress, type RunContext, runRounds } from "../../phases/run-rounds.js";
import { type Cancellation, Paused, withCancellation } from "../../runner/cancellation.js";
import { loadCluster } from "../../runner/cluster/load.js";
import type { ConfigFingerprints } from "../../runner/fingerprints.js";
import { Runner } from "../../runner/runner.js";
import { readRunData } from "../../store/read-run-data.js";
import { observationsOf, type StoredRound } from "../../store/trial-log.js";

export interface ProgressOptions {
  /** Aborting it pauses the work. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Called as each trial is judged, and again if it is tried again. Where workers ran it, it comes without its text. */
  readonly onTrial?: (trial: TrialReport) => void;
  /** What a run on several machines has to say, such as that it waits for a worker. */
  readonly onNotice?: (notice: string) => void;
}

export interface ExecutionResult {
  /** With the status that the caller records once the outputs are written, so that a kill before then is no finish. */
  readonly runData: RunData;
  /** What stopped the work, where that was more than a pause. The caller throws it last. */
  readonly fault: unknown;
  /** Why some model has only ever failed. A limit may end the work before that is enough to pause it. */
  readonly neverAnswered?: string;
}

export interface Work extends Pick<RunContext, "engagement" | "journal" | "next" | "controls" | "callsLeft"> {
  /** As the journal holds it. */
  readonly setup: Setup;
  /** What a worker's engagement must match. */
  readonly fingerprints: () => ConfigFingerprints;
}

/** Runs a journal's rounds, and the further ones that `next` chooses, until there are none or something stops it. */
export async function execute(work: Work, progressOptions: ProgressOptions): Promise<ExecutionResult> {
  const { engagement, journal } = work;
  const { signal } = progressOptions;
  const { startedAt } = await journal.fact("status");
  const statusNow = (state: RunStatus["state"], reason?: string): RunStatus => ({
    state,
    reason,
    startedAt,
    updatedAt: new Date().toISOString(),
  });
  await journal.recordFacts({ status: statusNow("running") });

  const {
    stop: thrown,
    observations,
    neverAnswered,
  } = await withCancellation("The run", signal, (cancellation) =>
    engagement.store
      ? onWorkers(engagement.store, work, cancellation, progressOptions)
      : here(work, cancellation, progressOptions),
  );

  // It may have come after the last call, when there was nothing left to stop.
  const lateCall = await journal.findFact("lateCall");
  const stop = thrown ?? (lateCall && new Paused(lateCall));
  const status = stop ? statusNow("paused", engagement.secrets.mask(messageOf(stop))) : statusNow("finished");
  return {
    runData: { ...(await readRunData(journal, { setup: work.setup, observations })), status },
    fault: stop instanceof Paused ? undefined : stop,
    neverAnswered: neverAnswered && engagement.secrets.mask(neverAnswered),
  };
}

interface ExecutionEnd {
  readonly stop: unknown;
  readonly neverAnswered?: string;
  /** Absent where only the journal knows how each trial ended. */
  readonly observations?: readonly Observation[];
}

async function here(
  work: Work,
  cancellation: Cancellation,
  { onProgress = (): void => {}, onTrial }: ProgressOptions,
): Promise<ExecutionEnd> {
  const { engagement, journal } = work;
  const rounds = await roundsOf(work);
  let executor: Runner | undefined;
  let stop: unknown;
  try {
    executor = await Runner.open(engagement, journal, cancellation);
    await runRounds({ ...work, executor, onProgress, onTrial }, rounds);
  } catch (error) {
    stop = error;
  } finally {
    await executor?.close();
  }
  return { stop, observations: observationsOf(rounds), neverAnswered: executor?.neverAnswered };
}

async function onWorkers(
  store: string,
  work: Work,
  cancellation: Cancellation,
  progressOptions: ProgressOptions,
): Promise<ExecutionEnd> {
  const { onProgress = (): void => {}, onNotice = (): void => {}, onTrial } = progressOptions;
  const { coordinate } = await loadCluster();
  const stop = await coordinate(
    { ...work, fingerprints: work.fingerprints(), store, cancellation, onNotice },
    async (executor, journal) => {
      const stage = { ...work, journal, executor, onProgress, onTrial };
      await runRounds(stage, await roundsOf(stage));
    },
  );
  return { stop };
}

function roundsOf({ engagement, journal }: Work): Promise<StoredRound[]> {
  return journal.trials.rounds(new Map(engagement.asks.map((ask) => [ask.id, ask])), 0);
}
