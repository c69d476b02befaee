import { resolve } from "node:path";
import { needsMoreTrials, reviewQueue } from "../analysis/review.js";
import { summarize } from "../analysis/summarize.js";
import { InputError, type Problem } from "../core/errors.js";
import type { Summary } from "../core/summary.js";
import { loadEngagement } from "../engagement/load.js";
import { type NarrowingOptions, narrowed } from "../engagement/narrow.js";
import { readSuite } from "../engagement/suite.js";
import { readWaivers } from "../engagement/waivers.js";
import { matrixOf } from "../phases/matrix.js";
import { type Plan, planOf } from "../phases/plan.js";
import { withCases } from "../phases/regression.js";
import { fingerprintsOf } from "../runner/fingerprints.js";
import type { Journal } from "../store/journal.js";
import { readRunData } from "../store/read-run-data.js";
import { holdsRun, prepareRunFolder, withJournal } from "../store/run-folder.js";
import { engagementFile, hasSuite, SUITE_FILE, type SuiteOptions, suiteFile } from "./options.js";
import { clearMarkers } from "./outputs/intact.js";
import { republish } from "./outputs/republish.js";
import { writeOutputs } from "./outputs/write.js";
import { withLabelledTranscripts } from "./reviewing/labelled-transcripts.js";
import { beginRun, checkBudget, resumeRun } from "./running/begin.js";
import { newRunFolder, runName, unfinishedRunFolder } from "./running/default-folder.js";
import type { ProgressOptions } from "./running/execute.js";
import { recordInSuite } from "./running/suite.js";
import { runToGates } from "./running/to-gates.js";

export interface RunStart {
  readonly folder: string;
  readonly plan: Plan;
  readonly isResumed: boolean;
  readonly warnings: readonly Problem[];
}

export interface RunOptions extends SuiteOptions, ProgressOptions, NarrowingOptions {
  /** Stops once any gate is blocked. */
  readonly failFast?: boolean;
  /** The run's folder. Default: a new one under runs/, or the engagement file's unfinished one there. */
  readonly out?: string;
  /** Called once, before any call to a model. */
  readonly onStart?: (start: RunStart) => void;
}

export interface RunResult {
  readonly folder: string;
  readonly summary: Summary;
  /** Why the regression suite could not be updated. The verdict stands all the same. */
  readonly suiteProblem?: string;
}

/** Runs an engagement, or resumes it. A run that pauses returns too: `summary.status` says so, and why. */
export async function run(options: RunOptions = {}): Promise<RunResult> {
  const file = engagementFile(options);
  const suite = hasSuite(options) ? suiteFile(options) : undefined;
  const loaded = await withLabelledTranscripts(await loadEngagement(file, options));
  const written = narrowed(withCases(loaded, suite ? await readSuite(suite) : []), options);
  const matrix = matrixOf(written);
  const plan = planOf(written, matrix);
  const { waivers, warnings } = readWaivers(loaded);
  const found = options.out ?? (options.engagement ? undefined : await unfinishedRunFolder(written));
  if (!(found && holdsRun(found))) checkBudget(plan, file);
  const folder = found ?? newRunFolder(runName(written));
  prepareRunFolder(folder);
  return withJournal(folder, "write", async (journal) => {
    await refuseIfFinished(journal, folder, { ...options, hasReviewer: written.reviewer !== undefined });
    const files = { folder, suite: suite ?? resolve(folder, SUITE_FILE) };
    const resumed = await resumeRun(journal, written, files);
    if (!resumed) {
      checkBudget(plan, file);
      await beginRun(journal, written, { ...files, notApplicable: plan.notApplicable });
    }
    await journal.recordFacts({ waivers });
    options.onStart?.({ folder, plan, isResumed: resumed !== undefined, warnings: [...written.warnings, ...warnings] });
    const engagement = { ...(resumed ?? written), budget: plan.budget };
    const rows = resumed ? matrixOf(resumed) : matrix;
    const { runData, fault } = await runToGates(
      { engagement, fingerprints: () => fingerprintsOf(loaded), journal },
      rows,
      options,
    );
    const summary = summarize(runData);
    // The status goes last, so that the same command does whatever a kill has left undone.
    const suiteProblem = await recordInSuite(folder, journal, runData, summary);
    await writeOutputs(folder, journal, runData, summary);
    await journal.recordFacts({ status: runData.status });
    clearMarkers(folder);
    if (fault) throw fault;
    const wasLabelledMeanwhile = journal.labels?.all().length !== runData.labels?.length;
    return { folder, summary: wasLabelledMeanwhile ? await republish(folder, journal) : summary, suiteProblem };
  });
}

/** An old pass is never replayed as new. Only a run that has trials left to take, to try again or to give a new reviewer may go on. */
async function refuseIfFinished(
  journal: Journal,
  folder: string,
  { failFast, hasReviewer }: RunOptions & { hasReviewer: boolean },
): Promise<void> {
  if ((await journal.findFact("status"))?.state !== "finished") return;
  const runData = await readRunData(journal);
  const hasUnresolved = runData.observations.some(({ result }) => result?.outcome === "unresolved");
  const isRejudged = (await journal.fact("judging")) > 0;
  const summary = summarize(runData);
  const isOver = failFast && summary.verdict === "blocked";
  const hasWork =
    runData.status.stoppedEarly ||
    needsMoreTrials(summary) ||
    (hasReviewer && summary.labels.byModel === 0 && reviewQueue(summary, runData).next.length > 0) ||
    (hasUnresolved && summary.verdict === "inconclusive");
  if (hasWork && !isOver && !isRejudged) return;
  throw new InputError({
    place: { file: folder },
    message: "This folder holds a finished run.",
    hint: `Measure again with --out and another folder, or read this one with "redgauge report ${folder}".`,
  });
}
