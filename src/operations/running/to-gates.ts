import type { Observation } from "../../core/observation.js";
import type { Setup } from "../../core/run-data.js";
import type { Round, StepId } from "../../core/trial.js";
import { isExpired } from "../../core/waiver.js";
import { callsLeftIn } from "../../phases/calls-left.js";
import type { MatrixRow } from "../../phases/matrix.js";
import { nextRoundWithWaivers } from "../../phases/waived-rounds.js";
import { applyLabels } from "../../store/apply-labels.js";
import type { Journal } from "../../store/journal.js";
import { readRunData } from "../../store/read-run-data.js";
import { carryLabels, readReviewed } from "../reviewing/reviewed.js";
import { workQueue } from "../reviewing/reviewer.js";
import { type ExecutionResult, execute, type ProgressOptions, type Work } from "./execute.js";

/** Gives observations with the labels of this run and of earlier ones applied, so that both steer the work. */
export async function labelReader(
  journal: Journal,
  setup: Setup,
  source: string,
): Promise<(observations: readonly Observation[]) => Promise<readonly Observation[]>> {
  const reviewed = readReviewed(source, await journal.fact("suite"));
  return (observations) => {
    if (journal.labels) carryLabels(journal.labels, reviewed, observations, setup.policy);
    return applyLabels(journal, { setup, observations, labels: journal.labels?.all() });
  };
}

/** Runs the phases, and again whenever the reviewer model's labels may have called for further trials. */
export async function runToGates(
  work: Omit<Work, "next" | "setup">,
  matrix: readonly MatrixRow[],
  { failFast, ...progressOptions }: ProgressOptions & { readonly failFast?: boolean },
): Promise<ExecutionResult> {
  const { engagement, journal } = work;
  const { reviewer } = engagement;
  const setup = await journal.fact("setup");
  const { singleLook } = setup;
  const withLabels = await labelReader(journal, setup, engagement.file);
  const now = new Date().toISOString();
  const waivers = ((await journal.findFact("waivers")) ?? []).filter((waiver) => !isExpired(waiver, now));
  let stoppedEarly = false;
  const next = async (steps: readonly StepId[], judged: readonly Observation[]): Promise<Round | undefined> => {
    const round = nextRoundWithWaivers({ engagement, matrix, waivers }, steps, await withLabels(judged), {
      failFast,
      singleLook,
    });
    stoppedEarly = round?.isPastBlock ?? false;
    return stoppedEarly ? undefined : round;
  };
  const callsLeft = progressOptions.onProgress && callsLeftIn(engagement, matrix, { failFast, singleLook });
  for (const tried = new Set<number>(); ; ) {
    const executed = await execute({ ...work, setup, next, callsLeft }, progressOptions);
    const { status } = executed.runData;
    if (status.state !== "finished") return executed;
    const runData = { ...executed.runData, status: { ...status, stoppedEarly: stoppedEarly || undefined } };
    if (!reviewer) return { ...executed, runData };
    const { given, stopped } = await workQueue({ ...progressOptions, engagement, reviewer, journal, tried }, runData);
    if (given > 0 && !stopped) continue;
    const ended = stopped ? ({ ...status, state: "paused", reason: stopped } as const) : runData.status;
    return { ...executed, runData: { ...(await readRunData(journal)), status: ended } };
  }
}
