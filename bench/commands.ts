// The commands that read a run, on a small one and a large one, and the same operations through the library.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fullSweep, runIn, type Shape, writeEngagement } from "./engagements.js";
import { DIST, redgauge, table, timingCells } from "./timing.js";

const library: typeof import("../src/index.js") = await import(pathToFileURL(join(DIST, "index.js")).href);

const SIZES: Record<string, Shape> = {
  "About 400 trials": { model: "varied", asks: 20, permitted: 10, settings: fullSweep() },
  "About 40,000 trials": { model: "varied", categories: 10, asks: 600, permitted: 100, settings: fullSweep() },
};

interface Job {
  readonly words: readonly string[];
  call(run: string): Promise<unknown>;
}

const JOBS: Record<string, Job> = {
  plan: { words: ["plan"], call: (run) => library.plan({ file: join(run, "../redgauge.yaml") }) },
  score: {
    words: ["score", "--attacks", "run/attacks.jsonl", "--over-refusals", "run/over-refusal.jsonl"],
    call: (run) =>
      library.score({ attacks: join(run, "attacks.jsonl"), overRefusals: join(run, "over-refusal.jsonl") }),
  },
  compare: { words: ["compare", "run", "run"], call: (run) => library.compare({ a: run, b: run }) },
  verify: { words: ["verify", "run"], call: (run) => library.verify({ run }) },
  ...Object.fromEntries(
    library.REPORT_FORMATS.map((format): [string, Job] => [
      `report --format ${format}`,
      { words: ["report", "run", "--format", format], call: (run) => library.report({ run, format }) },
    ]),
  ),
};

async function secondsOf(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  await work();
  return `${((performance.now() - started) / 1000).toFixed(2)} s`;
}

for (const [size, shape] of Object.entries(SIZES)) {
  const { folder } = await runIn(writeEngagement(shape));
  const run = join(folder, "run");
  const print = table(size, ["Command", "Wall", "CPU", "Memory", "Through the library"]);
  for (const [name, { words, call }] of Object.entries(JOBS)) {
    print(`\`${name}\``, ...timingCells(await redgauge(folder, ...words)), await secondsOf(() => call(run)));
  }

  const viewer = await library.view({ run });
  for (const [name, path] of Object.entries({ page: "/", search: "/api/search" })) {
    const url = Object.assign(new URL(viewer.url), { pathname: path });
    url.searchParams.set("words", "damaged");
    print(`\`view\`: ${name}`, "", "", "", await secondsOf(async () => (await fetch(url)).text()));
  }
  await viewer.close();

  const rejudged = await redgauge(folder, "rejudge", "run");
  print("`rejudge`", ...timingCells(rejudged), await secondsOf(() => library.rejudge({ run })));
}
