import type { ControlResults } from "../core/controls.js";
import type { Failure, ModelSpec } from "../core/model.js";
import { controlFailure, testJudges } from "../judging/controls/admission.js";
import type { Control } from "../judging/controls/control.js";
import type { CachedJudge } from "./cached-judge.js";
import { Paused } from "./cancellation.js";
import { unusable } from "./model-client.js";
import { NO_TRIAL } from "./replay.js";

/** Tests the judges, hands the results to `record`, and pauses the work unless every judge is admitted. */
export async function admitJudges(
  cachedJudge: CachedJudge,
  judges: readonly ModelSpec[],
  controls: readonly Control[],
  record: (results: ControlResults) => unknown,
): Promise<void> {
  const callJudge = cachedJudge.forTrial(NO_TRIAL, false);
  const failures = new Map<ModelSpec, Failure>();
  const results = await testJudges(judges, controls, async (judge, ...call) => {
    const reply = await callJudge(judge, ...call);
    if (reply.failure) failures.set(judge, reply.failure);
    return reply;
  });
  // A judge that could not be reached has not been shown to be wrong.
  for (const [judge, failure] of failures) {
    if (results.judges.some(({ id, admitted }) => id === judge.id && !admitted))
      throw unusable("judge", judge, failure);
  }
  await record(results);
  const failure = controlFailure(results);
  if (failure) throw new Paused(failure);
}
