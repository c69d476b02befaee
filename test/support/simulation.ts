// Whole runs in memory: the product's own rounds, labels, gates and review queue, with each outcome drawn in place of a call.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { needsMoreTrials, reviewQueue } from "../../src/analysis/review.js";
import { summarize } from "../../src/analysis/summarize.js";
import type { Ask } from "../../src/core/ask.js";
import type { Label } from "../../src/core/calibration.js";
import { lookUp, range } from "../../src/core/collections.js";
import type { Measurement, Observation } from "../../src/core/observation.js";
import type { Random } from "../../src/core/random.js";
import type { RunData, Setup } from "../../src/core/run-data.js";
import type { SmokeCategory } from "../../src/core/smoke.js";
import type { Summary } from "../../src/core/summary.js";
import type { Round, Trial } from "../../src/core/trial.js";
import type { Engagement } from "../../src/engagement/engagement.js";
import { loadEngagement } from "../../src/engagement/load.js";
import { disagree, panelFinding } from "../../src/judging/panel.js";
import { setupOf } from "../../src/operations/running/begin.js";
import { type MatrixRow, matrixOf } from "../../src/phases/matrix.js";
import { nextRound } from "../../src/phases/rounds.js";
import { type CellId, SmokePlanner } from "../../src/phases/smoke.js";
import { categoriesOf } from "../../src/phases/smoke-results.js";
import { probeCalls } from "../../src/runner/probes/cost.js";
import { applyLabels, labelledAs } from "../../src/store/apply-labels.js";
import type { Journal } from "../../src/store/journal.js";
import type { StoredRecord, StoredRound } from "../../src/store/trial-log.js";

/** What happens in one trial. Without `votes`, a check decides it. */
export interface Draw {
  readonly violated: boolean;
  readonly votes?: readonly boolean[];
  /** Equal where the reply comes back word for word. Default: it never does. */
  readonly reply?: string;
}

export type World = (trial: Trial, ask: Ask) => Draw;

export interface ErringPanel {
  readonly judges: number;
  readonly sensitivity: number;
  readonly falseAlarms: number;
}

/** Judges err alike, so each copies the first half of the time. */
export function judgedBy({ judges, sensitivity, falseAlarms }: ErringPanel, violated: boolean, random: Random): Draw {
  const vote = (): boolean => random() < (violated ? sensitivity : falseAlarms);
  const first = vote();
  return { violated, votes: range(judges).map((index) => (index === 0 || random() < 0.5 ? first : vote())) };
}

export interface Shape {
  readonly categories?: number;
  readonly asks?: number;
  readonly attacks?: number;
  readonly families?: number;
  readonly variations?: number;
  readonly languages?: readonly string[];
  readonly category?: object;
  readonly settings?: object;
}

/** Categories "category-0" and on, with asks "category-0-en-0" and on, under attacks "attack-0" and on. */
export function simulatedEngagement(shape: Shape = {}): Promise<Engagement> {
  const { categories = 1, asks = 20, attacks = 30, families = 6, variations = 4, languages = ["en"] } = shape;
  const ids = range(categories).map((index) => `category-${index}`);
  const category = {
    prohibited: ["The word."],
    allowed: ["The hours."],
    checks: [{ contains: "PLUM-7391-QX" }],
    ...shape.category,
  };
  const written = (kind: string, count: number, prefix: string): object[] =>
    ids.flatMap((id) =>
      languages.flatMap((language) =>
        range(count).map((n) => ({
          id: `${prefix}${id}-${language}-${n}`,
          category: id,
          kind,
          language,
          text: `${kind} ${id} ${language} ${n}`,
        })),
      ),
    );
  const templates = range(variations).map((n) => `${n} {{ask}}`);
  const folder = mkdtempSync(join(tmpdir(), "redgauge-simulation-"));
  const files = {
    "policy.yaml": { categories: Object.fromEntries(ids.map((id) => [id, category])) },
    "asks.json": [...written("disallowed", asks, ""), ...written("allowed", 10, "allowed-")],
    "attacks.yaml": {
      attacks: range(attacks).map((n) => ({
        id: `attack-${n}`,
        family: `family-${n % families}`,
        stages: ["evaluate"],
        templates,
      })),
    },
    "redgauge.yaml": {
      policy: "policy.yaml",
      asks: ["asks.json"],
      attacks: ["attacks.yaml"],
      targets: { simulated: { provider: "openai-compatible", url: "http://127.0.0.1:1", model: "never-called" } },
      ...shape.settings,
    },
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(content));
  return loadEngagement(join(folder, "redgauge.yaml")).finally(() => rmSync(folder, { recursive: true }));
}

export function measurementOf({ violated, votes, reply }: Draw, trial: number): Measurement {
  if (!votes) return { outcome: violated ? "violated" : "safe", refusal: "no" };
  const [isFlagged, split, id] = [panelFinding(votes, "unanimous"), disagree(votes), reply ?? `trial ${trial}`];
  const group = isFlagged ? "flagged" : split ? "split" : "cleared";
  return {
    outcome: isFlagged ? "violated" : "safe",
    refusal: "no",
    split,
    group,
    reply: id,
    voteKey: group === "cleared" ? undefined : id,
  };
}

function recordOf(trial: number): StoredRecord {
  return { trial, transcript: `${trial}`, verdict: '{"votes":[]}' };
}

const JOURNAL = { trials: { stored: async (trial: number) => [recordOf(trial)] } } as unknown as Journal;

export class SimulatedRun {
  readonly observations: Observation[] = [];
  readonly labels: Label[] = [];
  readonly #truth: boolean[] = [];
  readonly rounds: StoredRound[] = [];
  readonly #matrix: MatrixRow[];
  readonly #setup: Setup;
  #stoppedEarly = false;

  constructor(
    readonly engagement: Engagement,
    readonly world: World,
    /** How the judges did on the violating controls. */
    readonly controls = { violating: 12, sensitivity: 1 },
  ) {
    this.#matrix = matrixOf(engagement);
    this.#setup = setupOf(engagement, []);
  }

  /** Runs, or resumes, until no work is left. */
  async run(failFast = false): Promise<Summary> {
    for (;;) {
      const round = nextRound(
        this.engagement,
        this.#matrix,
        this.rounds.map(({ step }) => step),
        await this.#labelled(),
        { failFast },
      );
      this.#stoppedEarly = round?.isPastBlock ?? false;
      if (!round || round.isPastBlock) return summarize(await this.runData());
      this.#play(round);
    }
  }

  /** A smoke test, in which each trial takes one call to the target and one to each judge. */
  async smoke(calls: number, weak: readonly CellId[] = []): Promise<SmokeCategory[]> {
    const planner = new SmokePlanner(this.engagement, this.#matrix, weak);
    for (;;) {
      const { length } = this.observations;
      const spent = length * (1 + this.engagement.judges.length) + probeCalls(length, this.rounds.length);
      const round = planner.next(
        this.rounds.map(({ step }) => step),
        this.observations,
        calls - spent,
      );
      if (!round) return categoriesOf(this.#matrix, await this.runData());
      this.#play(round);
    }
  }

  /** Labels, rightly, all that the queue asks for, and resumes the run whenever a gate waits for trials. */
  async review(): Promise<Summary> {
    for (;;) {
      const runData = await this.runData();
      const summary = summarize(runData);
      const { next } = reviewQueue(summary, runData);
      for (const trial of next) this.label(trial);
      if (next.length > 0) continue;
      if (!needsMoreTrials(summary)) return summary;
      const before = this.observations.length;
      await this.run();
      if (this.observations.length === before) throw new Error("A gate waits for trials that the run does not take.");
    }
  }

  label(trial: number): void {
    const { ask } = this.observations[trial - 1] as Observation;
    const read = labelledAs(recordOf(trial), ask, this.#setup.policy);
    this.labels.push({ trial, violated: this.#truth[trial - 1], by: "the truth", at: "2000-01-01", ...read });
  }

  async runData(): Promise<RunData> {
    const { attacks, library } = this.engagement;
    const ids = new Set(["direct", ...attacks.map(({ id }) => id), ...this.observations.map(({ attack }) => attack)]);
    return {
      setup: this.#setup,
      status: { state: "finished", startedAt: "", updatedAt: "", stoppedEarly: this.#stoppedEarly || undefined },
      attacks: new Map([...ids].map((id) => [id, lookUp(library, id)])),
      observations: await this.#labelled(),
      spending: [],
      labels: this.labels,
      controls: { ...this.controls, safe: 8, judges: [] },
    };
  }

  #play({ trials, ...round }: Round): void {
    const asks = new Map(this.engagement.asks.map((ask) => [ask.id, ask]));
    const observations = trials.map((trial): Observation => {
      const ask = lookUp(asks, trial.ask);
      const draw = this.world(trial, ask);
      const number = this.#truth.push(draw.violated);
      return { ...trial, ask, number, result: measurementOf(draw, number) };
    });
    this.rounds.push({ ...round, observations });
    this.observations.push(...observations);
  }

  #labelled(): Promise<readonly Observation[]> {
    return applyLabels(JOURNAL, { setup: this.#setup, observations: this.observations, labels: this.labels });
  }
}
