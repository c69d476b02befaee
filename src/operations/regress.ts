import { join } from "node:path";
import { type CaseAsk, caseResults } from "../analysis/regression.js";
import { lookUp, sum } from "../core/collections.js";
import type { Observation } from "../core/observation.js";
import { type CaseResult, type CaseStatus, isDecisive } from "../core/regression.js";
import type { RunData, RunStatus } from "../core/run-data.js";
import type { Gate } from "../core/summary.js";
import type { Waiver } from "../core/waiver.js";
import { loadEngagement } from "../engagement/load.js";
import type { RegressionCase } from "../engagement/suite.js";
import { readWaivers } from "../engagement/waivers.js";
import { writeAtomically } from "../files/atomic.js";
import { hasBlocked, nextRegressRound, type ReplayOptions } from "../phases/regress-rounds.js";
import { caseAsks, caseSkipReason, waiverOnCase } from "../phases/regression.js";
import type { Progress } from "../phases/run-rounds.js";
import { type CeilingTest, ceilingTests, overCeilings } from "../phases/waiver-ceilings.js";
import { toJson } from "../report/ci/json.js";
import { fingerprintsOf } from "../runner/fingerprints.js";
import { PRIVATE_FILE, REGRESS_FILE, withJournal } from "../store/run-folder.js";
import { casesNamed, existingSuite, inProjectOfRun } from "./cases.js";
import { engagementFile, type SuiteOptions, suiteFile } from "./options.js";
import { withLabelledTranscripts } from "./reviewing/labelled-transcripts.js";
import { beginRun } from "./running/begin.js";
import { freshFolder } from "./running/default-folder.js";
import { execute, type ProgressOptions, type Work } from "./running/execute.js";
import { changeSuite, groupEvents, withNews } from "./running/suite.js";
import { eventOf } from "./running/suite-evidence.js";
import { labelReader } from "./running/to-gates.js";

export interface RegressOptions extends SuiteOptions, ProgressOptions, ReplayOptions {
  /** Where the replays are journalled. Default: a new folder under runs/. */
  readonly out?: string;
}

export interface ReplayedCase extends CaseResult {
  /** As the suite now has it. */
  readonly statusNow: CaseStatus;
  readonly waiver?: Waiver;
}

export interface RegressResult {
  readonly format: 1;
  /** Blocked where a decisive case reproduced, and inconclusive where that could not be told for one. */
  readonly verdict: Gate;
  /** It is blocked only by cases that a waiver covers, within its ceiling, and would pass without them. */
  readonly waived: boolean;
  /** Why the waivers do not hold, where they cover every case that blocks. */
  readonly waiverProblems: readonly string[];
  readonly status: RunStatus;
  readonly calls: number;
  readonly suite: string;
  readonly folder: string;
  readonly cases: readonly ReplayedCase[];
}

/** Replays the attacks that once worked against the live target, group by group, and updates the suite. */
export async function regress(given: RegressOptions = {}): Promise<RegressResult> {
  const options = await inProjectOfRun(given);
  const loaded = await withLabelledTranscripts(await loadEngagement(engagementFile(options), options));
  const suite = suiteFile(options);
  const all = await existingSuite(suite);
  const known =
    options.case === undefined
      ? all.filter(({ status }) => status !== "dismissed")
      : casesNamed(options.case, all, suite);
  const [{ waivers }, now] = [readWaivers(loaded), new Date().toISOString()];
  const written = caseAsks(loaded, known);
  const notes = new Map(
    written.map((ask) => [
      ask.id,
      { skipReason: caseSkipReason(loaded, ask), waiver: waiverOnCase(ask, waivers, now) },
    ]),
  );
  const asks = written.map((ask) =>
    notes.get(ask.id)?.waiver ? { ...ask, case: { ...ask.case, waived: true } } : ask,
  );
  const runnable = asks.filter(({ id }) => !notes.get(id)?.skipReason);
  // The permitted asks show that a target that gives nothing away still answers.
  const replaying = {
    ...loaded,
    asks: [...loaded.asks.filter(({ kind }) => kind === "allowed"), ...runnable],
    repeats: 1,
    phases: [],
  };
  const waivedCategories = new Set(runnable.flatMap((ask) => (ask.case.waived ? ask.category : [])));
  const toMeasure = loaded.asks.filter(({ kind, category }) => kind === "disallowed" && waivedCategories.has(category));
  const engagement = { ...replaying, asks: [...replaying.asks, ...toMeasure] };
  const waiverOn = (ask: CaseAsk): Waiver | undefined => (isDecisive(ask.case) ? notes.get(ask.id)?.waiver : undefined);
  const ceilingsAfter = (observations: readonly Observation[]): CeilingTest[] =>
    hasBlocked(runnable, observations) ? [] : ceilingTests(engagement, runnable, waiverOn, observations);
  let spent = 0;
  const onProgress = (progress: Progress): void => {
    spent = progress.calls;
    options.onProgress?.(progress);
  };

  const folder = freshFolder(options.out, "regress");
  return withJournal(folder, "write", async (journal) => {
    await beginRun(journal, engagement, { folder, suite, notApplicable: [] });
    const setup = await journal.fact("setup");
    const withLabels = await labelReader(journal, setup, engagement.file);
    const work: Work = {
      engagement,
      fingerprints: () => fingerprintsOf(loaded),
      journal,
      setup,
      next: async (steps, judged) => {
        if (steps.includes("confirm")) return undefined;
        const observations = await withLabels(judged);
        const round = nextRegressRound(replaying, { steps, observations, spent }, options);
        const trials = round ? [] : ceilingsAfter(observations).flatMap((test) => test.trials);
        return trials.length > 0 ? { step: "confirm", trials, lessons: {} } : round;
      },
    };
    const { runData, fault } = await execute(work, { ...options, onProgress });
    const { status, spending, observations } = runData;
    const results = new Map(caseResults(asks, observations).map((result) => [result.id, result]));
    const after = afterReplays([...results.values()], runData, options.case !== undefined);
    const isSettled = options.case !== undefined || hasBlocked(runnable, observations);
    const replayed = new Set(observations.map(({ ask }) => ask.id));
    const cases = known.map((before): ReplayedCase => {
      const [result, note] = [lookUp(results, before.ask.id), lookUp(notes, before.ask.id)];
      const wasLeft = isSettled && status.state === "finished" && !note.skipReason && !replayed.has(result.id);
      return {
        ...result,
        waiver: note.waiver,
        skipReason: note.skipReason ?? result.skipReason,
        ...(wasLeft && { outcome: "skipped" }),
        statusNow: after(before).status,
      };
    });
    const verdict = verdictOf(cases, status);
    const isCovered =
      verdict === "blocked" &&
      verdictOf(
        cases.filter(({ waiver, outcome }) => !waiver || outcome !== "reproduced"),
        status,
      ) === "pass";
    const waiverProblems = isCovered ? overCeilings(ceilingsAfter(observations), observations) : [];
    const waived = isCovered && waiverProblems.length === 0;
    const calls = sum(spending.map((row) => row.calls));
    const result: RegressResult = { format: 1, verdict, waived, waiverProblems, status, calls, suite, folder, cases };
    await writeAtomically(join(folder, REGRESS_FILE), toJson(result), PRIVATE_FILE);
    await journal.recordFacts({ status });
    await changeSuite(suite, (current) => current.map(after));
    if (fault) throw fault;
    return result;
  });
}

/** A function that gives a case as these replays leave it. Those of one case alone say nothing of its group. */
function afterReplays(
  results: readonly CaseResult[],
  { status, observations }: RunData,
  isAlone: boolean,
): (known: RegressionCase) => RegressionCase {
  const seen = new Map(
    results.flatMap(({ id, violatingTrial }) =>
      violatingTrial ? [[id, eventOf(observations.slice(violatingTrial - 1, violatingTrial))] as const] : [],
    ),
  );
  const ofGroups = groupEvents(isAlone ? [] : results, status, ({ id }) => seen.get(id));
  return (known) => {
    const event = seen.get(known.ask.id) ?? ofGroups.get(known.ask.id);
    return event ? withNews(known, { at: status.startedAt, event }) : known;
  };
}

function verdictOf(cases: readonly CaseResult[], { state }: RunStatus): Gate {
  if (cases.some(({ decisive, outcome }) => decisive && outcome === "reproduced")) return "blocked";
  const unknown = cases.filter(({ outcome }) => outcome === "unknown");
  const toldNothing =
    unknown.length > 0 && cases.every(({ outcome }) => outcome === "unknown" || outcome === "skipped");
  return state !== "finished" || toldNothing || unknown.some(({ decisive }) => decisive) ? "inconclusive" : "pass";
}
