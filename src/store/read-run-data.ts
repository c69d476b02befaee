import type { RunData } from "../core/run-data.js";
import { applyLabels } from "./apply-labels.js";
import type { Journal } from "./journal.js";
import { observationsOf } from "./trial-log.js";

/**
 * All that a run holds but its transcripts, with its labels applied. A caller that has the setup, or the observations as
 * they were judged, passes them.
 */
export async function readRunData(
  journal: Journal,
  known: Partial<Pick<RunData, "setup" | "observations">> = {},
): Promise<RunData> {
  const setup = known.setup ?? (await journal.fact("setup"));
  const status = await journal.fact("status");
  const judging = await journal.fact("judging");
  const labels = journal.labels?.all() ?? [];
  const judged =
    known.observations ??
    observationsOf(await journal.trials.rounds(new Map(setup.asks.map((ask) => [ask.id, ask])), judging));
  return {
    setup,
    status,
    observations: await applyLabels(journal, { setup, observations: judged, labels, judging }),
    attacks: await journal.attacks(),
    spending: await journal.calls.spending(),
    controls: (await journal.findFact("controls")) ?? undefined,
    waivers: await journal.findFact("waivers"),
    labels,
    judging,
  };
}
