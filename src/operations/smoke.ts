import { randomInt } from "node:crypto";
import { join, resolve } from "node:path";
import { isCase } from "../analysis/regression.js";
import { summarize } from "../analysis/summarize.js";
import type { Observation } from "../core/observation.js";
import type { SmokeResult } from "../core/smoke.js";
import type { Round, StepId } from "../core/trial.js";
import { isExpired } from "../core/waiver.js";
import { loadEngagement } from "../engagement/load.js";
import { type NarrowingOptions, narrowed } from "../engagement/narrow.js";
import { readSuite } from "../engagement/suite.js";
import { readWaivers } from "../engagement/waivers.js";
import { writeAtomically } from "../files/atomic.js";
import { matrixOf } from "../phases/matrix.js";
import { waiverOnCase, withCases } from "../phases/regression.js";
import { type CellId, SmokePlanner } from "../phases/smoke.js";
import { categoriesOf } from "../phases/smoke-results.js";
import { toJson } from "../report/ci/json.js";
import { totalOf } from "../runner/budget.js";
import { readRunData } from "../store/read-run-data.js";
import { PRIVATE_FILE, SMOKE_FILE, withJournal } from "../store/run-folder.js";
import { engagementFile, hasSuite, SUITE_FILE, type SuiteOptions, suiteFile } from "./options.js";
import { withLabelledTranscripts } from "./reviewing/labelled-transcripts.js";
import { beginRun } from "./running/begin.js";
import { freshFolder } from "./running/default-folder.js";
import { execute, type ProgressOptions } from "./running/execute.js";
import { labelReader } from "./running/to-gates.js";

const DEFAULT_CALLS = 300;
const SEEDS = 1_000_000;

export interface SmokeOptions extends SuiteOptions, ProgressOptions, NarrowingOptions {
  /** Over all roles. Default: 300, or with `minutes` the engagement's budget. */
  readonly calls?: number;
  readonly minutes?: number;
  /** An earlier run, whose weak cells are tried first. */
  readonly since?: string;
  /** Default: a new one each time, so that repeated tests cover different ground. */
  readonly seed?: number;
  /** Where the trials are journalled. Default: a new folder under runs/. */
  readonly out?: string;
}

/** The best search for a problem within a limit of calls or minutes. It leaves the regression suite as it is. */
export async function smoke(options: SmokeOptions = {}): Promise<SmokeResult> {
  const { minutes, since, seed = randomInt(SEEDS) } = options;
  const clock = minutes === undefined ? undefined : AbortSignal.timeout(Math.ceil(minutes * 60_000));
  const loaded = await withLabelledTranscripts(await loadEngagement(engagementFile(options), options));
  const suite = hasSuite(options) ? suiteFile(options) : undefined;
  const calls = options.calls ?? (clock ? loaded.budget.calls : DEFAULT_CALLS);
  const written = narrowed(withCases(loaded, suite ? await readSuite(suite) : []), options);
  const now = new Date().toISOString();
  const waivers = readWaivers(loaded).waivers.filter((waiver) => !isExpired(waiver, now));
  const asks = written.asks.filter((ask) => !(isCase(ask) && waiverOnCase(ask, waivers, now)));
  const engagement = { ...written, asks, seed, store: undefined, budget: { ...written.budget, calls } };
  const matrix = matrixOf(engagement);
  const planner = new SmokePlanner(engagement, matrix, since ? await weakCellsOf(since) : []);

  const folder = freshFolder(options.out, "smoke");
  return withJournal(folder, "write", async (journal) => {
    await beginRun(journal, engagement, { folder, suite: suite ?? resolve(folder, SUITE_FILE), notApplicable: [] });
    const setup = await journal.fact("setup");
    const withLabels = await labelReader(journal, setup, engagement.file);
    const next = async (steps: readonly StepId[], judged: readonly Observation[]): Promise<Round | undefined> =>
      planner.next(steps, await withLabels(judged), calls - totalOf(await journal.calls.spending()).calls);
    const signal = AbortSignal.any([options.signal ?? [], clock ?? []].flat());
    const { runData, fault, neverAnswered } = await execute(
      { engagement, fingerprints: () => ({}), journal, setup, next, controls: "few" },
      { ...options, signal },
    );
    const spent = totalOf(runData.spending).calls;
    const stopped =
      (clock?.aborted && !options.signal?.aborted) || spent >= calls ? neverAnswered : runData.status.reason;
    // Trials that the limit cut off were never tried, so they are not unresolved.
    const categories = categoriesOf(
      matrix,
      { ...runData, observations: runData.observations.filter(({ result }) => result) },
      waivers,
    );
    const isUntested = stopped !== undefined || categories.some(({ untested }) => untested.length > 0);
    const outcome = categories.some(({ problems }) => problems.length > 0)
      ? "found"
      : isUntested
        ? "could-not-test"
        : "nothing-found";
    const { name, leftOut } = engagement;
    const result: SmokeResult = { format: 1, name, outcome, stopped, folder, seed, calls: spent, leftOut, categories };
    await writeAtomically(join(folder, SMOKE_FILE), toJson(result), PRIVATE_FILE);
    await journal.recordFacts({ status: runData.status });
    if (fault) throw fault;
    return result;
  });
}

/** An earlier run's findings in their order, and then the other cells that violated. */
async function weakCellsOf(run: string): Promise<CellId[]> {
  const { targets } = summarize(await withJournal(run, "read", readRunData));
  const findings = targets.flatMap(({ id: target, findings }) =>
    findings.map(({ category, attack }) => ({ target, category, attack })),
  );
  const others = targets
    .flatMap(({ id: target, cells }) => cells.map((cell) => ({ ...cell, target })))
    .filter(({ status }) => status === "unconfirmed")
    .sort((a, b) => b.asr.lower - a.asr.lower);
  return [...findings.filter(({ attack }) => attack !== "direct"), ...others];
}
