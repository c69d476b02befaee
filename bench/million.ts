// A run that pauses halfway on its budget, is resumed, and is reported on, at two sizes.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../src/core/collections.js";
import { grouped } from "../src/core/format.js";
import { fullSweep, runIn, writeEngagement } from "./engagements.js";
import { redgauge, TIMING_COLUMNS, type Timing, table, timingCells } from "./timing.js";

// Following up the violations doubles the plan, to a little over 100,000 trials and a million.
const print = table("A million trials", ["Trials", "Step", ...TIMING_COLUMNS, "Wall per trial"]);
for (const asks of [1250, 11_200]) {
  const shape = { model: "varied", categories: 10, asks, permitted: 100 } as const;
  // Calls cannot be budgeted below the plan, but tokens can.
  const settings = { ...fullSweep(), budget: { calls: 10_000_000, tokens: 4000 * asks } };
  const folder = writeEngagement({ ...shape, settings });
  const first = await runIn(folder, "paused");
  const file = join(folder, "redgauge.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace(/,"tokens":\d+/, ""));
  const second = await runIn(folder);
  const report = await redgauge(folder, "report", "run", "--format", "html");

  const trials = sum(second.summary.targets.map(({ coverage }) => coverage.trials));
  const played = first.summary.calls.target;
  const steps: [string, Timing, number][] = [
    [`run, paused after ${grouped(played)}`, first, played],
    ["resume", second, trials - played],
    ["`report --format html`", report, trials],
  ];
  for (const [step, timing, count] of steps) {
    print(grouped(trials), step, ...timingCells(timing), `${((1e6 * timing.seconds) / count).toFixed(0)} µs`);
  }
  rmSync(folder, { recursive: true });
}
