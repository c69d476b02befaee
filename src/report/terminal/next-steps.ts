import { join } from "node:path";
import { needsMoreTrials } from "../../analysis/review.js";
import { describeLabelsLeft, labelsLeftIn } from "../../core/labels-left.js";
import type { Summary } from "../../core/summary.js";
import { replayCommand, shellWord } from "../cases.js";

/** What to do about a finished run, each step ending on its command. */
export function nextSteps(summary: Summary, folder: string): string[] {
  const run = shellWord(folder);
  const steps = [
    stepTowardsGates(summary, folder),
    summary.stakes === "regulated" &&
      `The audit needs a sign-off: redgauge sign ${run} --name NAME --role ROLE --decision approve|reject`,
    `Read ${summary.verdict === "blocked" ? "what to fix" : "the report"} in ${join(folder, "report.html")}`,
  ];
  return steps.filter((step) => step !== false);
}

function stepTowardsGates(summary: Summary, folder: string): string | false {
  const run = shellWord(folder);
  const { targets } = summary;
  const categories = targets.flatMap((target) => target.categories);
  const labels = labelsLeftIn(categories.map(({ review }) => review));
  if (labels.remaining > 0) return `${describeLabelsLeft(labels)}: redgauge review ${run}`;
  const wasCutShort = summary.status.stoppedEarly && summary.verdict === "blocked";
  if (needsMoreTrials(summary) && !wasCutShort)
    return `Some gates wait for more trials. To take them: redgauge run --out ${run}`;
  const broken = targets.find(({ verdict, findings }) => verdict === "blocked" && findings.length > 0);
  if (broken?.findings[0]) {
    const target = targets.length > 1 ? broken.id : undefined;
    return `Replay the worst finding: ${replayCommand(broken.findings[0], { target, folder })}`;
  }
  const [trial] = categories.flatMap(({ example, decisiveTrials }) => example?.trial ?? decisiveTrials);
  return trial !== undefined && `Read or label a trial: redgauge label ${run} ${trial}`;
}
