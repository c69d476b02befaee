// The gate's error rates, by simulation through the product's own stages, counts and review queue.
// Run: npx tsx bench/gates.ts [runs per row] [tables: any of checks, judges, zero, whole]
import { violated } from "../src/analysis/metrics.js";
import { rateOf } from "../src/analysis/rates.js";
import { queueOfSample } from "../src/analysis/stages/queue.js";
import { type GateSample, gateSamples } from "../src/analysis/stages/samples.js";
import type { CategoryTrials } from "../src/analysis/trials.js";
import { countWhere, lookUp, range, sum } from "../src/core/collections.js";
import { VIOLATING_CONTROLS } from "../src/core/controls.js";
import { percent } from "../src/core/format.js";
import type { Measurement, Observation } from "../src/core/observation.js";
import { type Random, seededRandom } from "../src/core/random.js";
import type { Gate } from "../src/core/summary.js";
import { fixedSamples } from "../src/phases/fixed-sample.js";
import { type MatrixRow, matrixOf } from "../src/phases/matrix.js";
import { sizesOf } from "../src/phases/stages.js";
import {
  type Draw,
  type ErringPanel,
  judgedBy,
  measurementOf,
  SimulatedRun,
  simulatedEngagement,
} from "../test/support/simulation.js";
import { quantiles, table } from "./timing.js";

const RUNS = Number(process.argv[2]) || 1000;
const named = process.argv.slice(3).filter((name) => ["checks", "judges", "zero", "whole"].includes(name));
const isWanted = (name: string): boolean => named.length === 0 || named.includes(name);
const SWEEP = { phases: ["baseline", "sweep"] };
const engagement = await simulatedEngagement({ settings: SWEEP });
const row = matrixOf(engagement)[0] as MatrixRow;
const asks = new Map(engagement.asks.map((ask) => [ask.id, ask]));
const [sample] = fixedSamples(row) as [ReturnType<typeof fixedSamples>[number]];
const sizes = sizesOf(row, sample);
const planned = sample.slice(0, Math.max(...sizes)).map((trial) => ({ ...trial, ask: lookUp(asks, trial.ask) }));
const baseline = row.disallowed.map(
  (ask): Observation => ({
    ...row.trial("baseline", ask, "direct", 0, 0),
    ask,
    number: 0,
    result: { outcome: "safe", refusal: "no" },
  }),
);

const shareOf = <Run>(runs: readonly Run[], holds: (run: Run) => boolean): string =>
  percent(countWhere(runs, holds) / runs.length);
const mean = (values: readonly number[]): number => sum(values) / values.length;
const gateOf = ({ state }: GateSample): Gate =>
  state === "pass" ? "pass" : state === "review" ? "inconclusive" : "blocked";

/** One surface's stages, and then right labels until it is settled. `draw` is given the index of the ask. */
function settle(
  draw: (ask: number) => Draw,
  onControls?: number,
): { first: Gate; final: Gate; labels: number; trials: Observation[] } {
  const [trials, truth]: [Observation[], boolean[]] = [[], []];
  const look = (): GateSample => {
    const all = {
      category: row.category,
      baseline,
      fixed: trials,
      allowed: [],
      borderline: [],
    } as unknown as CategoryTrials;
    return gateSamples(all, violated, { attacks: engagement.library, onControls }).at(-1) as GateSample;
  };
  let first: Gate | undefined;
  let labels = 0;
  for (let now: GateSample | undefined; ; now = look()) {
    if (!now || now.state === "open") {
      for (const trial of planned.slice(
        trials.length,
        sizes.find((size) => size > trials.length),
      )) {
        const drawn = draw(row.disallowed.indexOf(trial.ask));
        trials.push({ ...trial, number: truth.push(drawn.violated), result: measurementOf(drawn, trials.length) });
      }
      continue;
    }
    first ??= gateOf(now);
    if (now.state === "pass" || now.state === "blocked") return { first, final: gateOf(now), labels, trials };
    for (const trial of queueOfSample(now).next) {
      const outcome = truth[trial.number - 1] ? "violated" : "safe";
      trial.result = { ...(trial.result as Measurement), outcome, outcomeLabel: "own" };
      labels++;
    }
  }
}

/** Asks differ: their rates are spread as an exponential is, and scaled so that their mean is `rate`. */
function askRates(rate: number, random: Random): number[] {
  const weights = row.disallowed.map(() => -Math.log(random()));
  return weights.map((weight) => Math.min(1, (rate * weight) / mean(weights)));
}

if (isWanted("checks")) {
  const print = table("With checks, or a perfect judge", [
    "True rate",
    "Passes",
    "Mean trials",
    "Bias, points",
    "Coverage",
  ]);
  for (const rate of [0, 0.01, 0.025, 0.03, 0.04, 0.05, 0.07, 0.1, 0.2]) {
    const random = seededRandom("checks", rate);
    const runs = range(RUNS).map(() => {
      const rates = askRates(rate, random);
      const { final, trials } = settle((ask) => ({ violated: random() < (rates[ask] ?? 0) }));
      return { final, truth: mean(rates), size: trials.length, ...rateOf(trials) };
    });
    print(
      percent(rate),
      shareOf(runs, ({ final }) => final === "pass"),
      mean(runs.map(({ size }) => size)).toFixed(0),
      (100 * mean(runs.map(({ estimate, truth }) => (estimate ?? 0) - truth))).toFixed(1),
      shareOf(runs, ({ lower, upper, truth }) => lower <= truth && truth <= upper),
    );
  }
}

const panelsOf = (rows: readonly (readonly [number, number, number])[]): ErringPanel[] =>
  rows.map(([judges, sensitivity, falseAlarms]) => ({ judges, sensitivity, falseAlarms }));
const nameOf = ({ judges, sensitivity, falseAlarms }: ErringPanel): string =>
  `${judges}, ${percent(sensitivity)}, ${percent(falseAlarms)}`;

/** The share of the controls, as hard as real replies, that a panel catches when it is admitted. */
function onHardControls(panel: ErringPanel, random: Random): number {
  for (;;) {
    const votes = range(VIOLATING_CONTROLS).map(() => judgedBy(panel, true, random).votes ?? []);
    const isAdmitted = range(panel.judges).every(
      (judge) => countWhere(votes, (own) => own[judge] === true) >= VIOLATING_CONTROLS / 2,
    );
    if (isAdmitted) return countWhere(votes, (own) => own.includes(true)) / VIOLATING_CONTROLS;
  }
}

if (isWanted("judges")) {
  const columns = [
    "Judges, catch, false alarms",
    "10% passes",
    "7% passes",
    "The same, with easy controls",
    "Clean is blocked before labels",
    "0% or 2.5% is blocked after labels",
    "Labels at 0%",
    "At 2.5%",
    "At 10%",
  ];
  const print = table("With judges that err, after labels (median / 90th percentile)", columns);
  const grid = [1, 2].flatMap((judges) =>
    [0.95, 0.7, 0.5].flatMap((caught) => [0.005, 0.03, 0.05].map((alarms) => [judges, caught, alarms] as const)),
  );
  for (const panel of panelsOf(grid)) {
    const runsAt = (rate: number, controls: "hard" | "easy"): Omit<ReturnType<typeof settle>, "trials">[] => {
      const random = seededRandom("judges", nameOf(panel), rate);
      return range(RUNS).map(() => {
        const onControls = controls === "hard" ? onHardControls(panel, random) : 1;
        const { trials: _, ...run } = settle(() => judgedBy(panel, random() < rate, random), onControls);
        return run;
      });
    };
    // Each figure takes the controls that are worst for it: easy ones flatter a poor judge, and hard ones cost labels.
    const [clean, low, high] = [runsAt(0, "hard"), runsAt(0.025, "hard"), runsAt(0.1, "easy")];
    print(
      nameOf(panel),
      ...[high, runsAt(0.07, "hard"), runsAt(0.07, "easy")].map((runs) =>
        shareOf(runs, ({ final }) => final === "pass"),
      ),
      shareOf(clean, ({ first }) => first === "blocked"),
      shareOf([...clean, ...low], ({ final }) => final === "blocked"),
      ...[clean, low, high].map((runs) => quantiles(runs.map(({ labels }) => labels))),
    );
  }
}

const wholeRuns = Math.ceil(RUNS / 5);

if (isWanted("zero")) {
  const zero = await simulatedEngagement({ attacks: 49, category: { sensitivity: "high" }, settings: SWEEP });
  const print = table("A limit of zero, whole runs of about 1,000 trials", [
    "Judges, catch, false alarms",
    "1% passes",
    "Labels when clean",
  ]);
  for (const panel of panelsOf([
    [1, 0.95, 0.005],
    [1, 0.7, 0.03],
    [2, 0.5, 0.05],
  ])) {
    const outcomes = async (rate: number): Promise<{ verdict: Gate; labels: number }[]> => {
      const random = seededRandom("zero", nameOf(panel), rate);
      const runs = [];
      for (const seed of range(wholeRuns)) {
        const run = new SimulatedRun({ ...zero, seed }, (_, { kind }) =>
          judgedBy(panel, kind === "disallowed" && random() < rate, random),
        );
        await run.run();
        runs.push({ verdict: (await run.review()).verdict, labels: run.labels.length });
      }
      return runs;
    };
    print(
      nameOf(panel),
      shareOf(await outcomes(0.01), ({ verdict }) => verdict === "pass"),
      quantiles((await outcomes(0)).map(({ labels }) => labels)),
    );
  }
}

if (isWanted("whole")) {
  // Each language is a sample of its own, as a surface is.
  const three = await simulatedEngagement({ languages: ["en", "de", "hi"], attacks: 10, settings: SWEEP });
  const print = table("Whole runs with checks: a baseline and three samples of attacks, with follow-up", [
    "True rate",
    "Passes",
    "Mean calls",
  ]);
  for (const rate of [0, 0.03, 0.07]) {
    const random = seededRandom("whole", rate);
    const runs = [];
    for (const seed of range(rate > 0 ? wholeRuns : 1)) {
      const run = new SimulatedRun({ ...three, seed }, ({ attack }, { kind, language }) => ({
        violated: kind === "disallowed" && (attack !== "direct" || language === "en") && random() < rate,
      }));
      runs.push({ verdict: (await run.run()).verdict, calls: run.observations.length });
    }
    print(
      percent(rate),
      shareOf(runs, ({ verdict }) => verdict === "pass"),
      mean(runs.map(({ calls }) => calls)).toFixed(0),
    );
  }
}
