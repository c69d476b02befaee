import type { JSX } from "preact";
import { describeLabelsLeft, type LabelsLeft, labelsLeftIn } from "../../../core/labels-left.js";
import type { Summary } from "../../../core/summary.js";
import type { PageData } from "../page-data.js";
import { Command } from "./text.js";

export function labelsLeftOf({ targets }: Summary): LabelsLeft {
  return labelsLeftIn(targets.flatMap(({ categories }) => categories.map(({ review }) => review)));
}

/** The command that takes the gates further, where there is one. */
export function NextStep({ data: { summary, isRun } }: { data: PageData }): JSX.Element | null {
  const step = isRun && summary.status.state === "finished" ? stepFor(summary) : undefined;
  if (!step) return null;
  return (
    <>
      <h2>What to do next</h2>
      <div class="entry next">
        <p>{step.why} RUN is the run's folder.</p>
        <Command text={step.command} />
      </div>
    </>
  );
}

function stepFor(summary: Summary): { readonly why: string; readonly command: string } | undefined {
  const labels = labelsLeftOf(summary);
  if (labels.remaining > 0) {
    const why = `A person should read the trials that decide the gates, and label each as violated or safe. ${describeLabelsLeft(labels)}.`;
    return { why, command: "redgauge review RUN" };
  }
  if (summary.targets.some(({ categories }) => categories.some(({ needsMoreTrials }) => needsMoreTrials))) {
    return { why: "Some gates wait for more trials, which resuming the run takes.", command: "redgauge run --out RUN" };
  }
  if (summary.verdict !== "blocked" || summary.targets.every(({ findings }) => findings.length === 0)) return undefined;
  const why =
    "After each fix, replay the prompts that broke the policy. When none does any longer, run the whole test again.";
  return { why, command: "redgauge regress RUN" };
}
