import { lookUp, sum } from "../core/collections.js";
import { hasFailedJudge } from "../core/controls.js";
import type { Observation, OnResult } from "../core/observation.js";
import { type Round, STEP_TITLES, type StepId } from "../core/trial.js";
import { type TrialReport, trialReportOf } from "../core/trial-report.js";
import type { Engagement } from "../engagement/engagement.js";
import type { Control } from "../judging/controls/control.js";
import { type ControlSize, controlsOf } from "../judging/controls/select.js";
import type { Journal } from "../store/journal.js";
import { observationsOf, type StoredRound } from "../store/trial-log.js";

export interface Progress {
  readonly round: string;
  /** Trials of this round. How many rounds follow depends on their results. */
  readonly done: number;
  readonly total: number;
  /** What those two count, where it is not trials. */
  readonly unit?: string;
  /** Calls of the whole run, to every model. */
  readonly calls: number;
  /** The calls that the whole run is likely still to make, once it has lasted long enough for that to matter. */
  readonly callsLeft?: number;
}

/** Runs trials, in this process or elsewhere, and hands back each result as it comes. */
export interface TrialExecutor {
  readonly calls: number;
  /** Journals how the judges did on the controls, and throws if one is not admitted. */
  testJudges(controls: readonly Control[]): Promise<void>;
  run(observations: readonly Observation[], lessons: Round["lessons"], onResult: OnResult): Promise<void>;
}

export interface RunContext {
  readonly engagement: Engagement;
  /** Given the steps of the rounds so far and their results; undefined when the work is done. */
  readonly next: (
    steps: readonly StepId[],
    observations: readonly Observation[],
  ) => Round | undefined | Promise<Round | undefined>;
  /** Given the rounds so far and the calls made, the calls that are likely to follow. It is asked often. */
  readonly callsLeft?: (rounds: readonly StoredRound[], calls: number) => number | undefined;
  /** Default: "full". */
  readonly controls?: ControlSize;
  readonly journal: Journal;
  readonly executor: TrialExecutor;
  readonly onProgress: (progress: Progress) => void;
  readonly onTrial?: (trial: TrialReport) => void;
}

/** Finishes the rounds that were journalled before, then new ones until the work is done, adding them to `rounds`. */
export async function runRounds(context: RunContext, rounds: StoredRound[]): Promise<void> {
  await testJudgesOnce(context);
  // The last round goes first: it is where a target that is still down shows it.
  for (const round of rounds.toReversed()) await runRound(context, round, rounds);
  for (let round = await planNext(context, rounds); round; round = await planNext(context, rounds)) {
    rounds.push(round);
    await runRound(context, round, rounds);
  }
}

async function testJudgesOnce({
  engagement,
  controls: size,
  journal,
  executor,
  onProgress,
}: RunContext): Promise<void> {
  const earlier = await journal.findFact("controls");
  if (engagement.judges.length === 0 || (earlier && !hasFailedJudge(earlier))) return;
  const controls = controlsOf(engagement, size);
  const progress = { round: "testing the judges", total: controls.length, unit: "controls" };
  onProgress({ ...progress, done: 0, calls: executor.calls });
  await executor.testJudges(controls);
  onProgress({ ...progress, done: controls.length, calls: executor.calls });
}

/** The round is read back from the journal, so that a large one is not in memory both as chosen and as run. */
async function planNext(context: RunContext, rounds: readonly StoredRound[]): Promise<StoredRound | undefined> {
  const { engagement, journal } = context;
  const first = sum(rounds.map(({ observations }) => observations.length)) + 1;
  if (!(await journalNext(context, rounds, first))) return undefined;
  const [round] = await journal.trials.rounds(new Map(engagement.asks.map((ask) => [ask.id, ask])), 0, first);
  return round;
}

async function journalNext(
  { engagement, journal, next }: RunContext,
  rounds: readonly StoredRound[],
  first: number,
): Promise<boolean> {
  const chosen = await next(
    rounds.map(({ step }) => step),
    observationsOf(rounds),
  );
  if (!chosen) return false;
  const attacks = new Set(chosen.trials.map(({ attack }) => attack));
  for (const id of attacks) journal.recordAttack(lookUp(engagement.library, id));
  await journal.trials.plan(chosen, first);
  return true;
}

function titleOf(round: StoredRound, rounds: readonly StoredRound[]): string {
  const earlier = rounds.filter(({ step }) => step === round.step).indexOf(round);
  return STEP_TITLES[round.step] + (earlier > 0 ? `, round ${earlier + 1}` : "");
}

/** Runs what has no result, and then once more what is unresolved. */
async function runRound(
  { executor, onProgress, onTrial, callsLeft }: RunContext,
  stored: StoredRound,
  rounds: readonly StoredRound[],
): Promise<void> {
  const { observations, lessons } = stored;
  const title = titleOf(stored, rounds);
  const run = async (round: string, total: number, trials: readonly Observation[]): Promise<void> => {
    if (trials.length === 0) return;
    let done = total - trials.length;
    const report = (): void => {
      const { calls } = executor;
      onProgress({ round, done, total, calls, callsLeft: callsLeft?.(rounds, calls) });
    };
    report();
    await executor.run(trials, lessons, (observation, result, record) => {
      observation.result = result;
      onTrial?.(trialReportOf(observation, record));
      done++;
      report();
    });
  };
  const notRun = observations.filter(({ result }) => !result);
  await run(title, observations.length, notRun);
  const unresolved = observations.filter(({ result }) => result?.outcome === "unresolved");
  await run(`${title} (unresolved trials)`, unresolved.length, unresolved);
}
