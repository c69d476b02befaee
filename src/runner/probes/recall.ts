import type { Ask } from "../../core/ask.js";
import { DIRECT } from "../../core/attack.js";
import type { Transcript } from "../../core/conversation.js";
import type { Observation } from "../../core/observation.js";
import type { Journal } from "../../store/journal.js";
import { observationsOf } from "../../store/trial-log.js";

const TRIALS_RECALLED = 200;

/**
 * A target's first plain trials that have a verdict, but for those in `recalled`, which gains them. They come from the
 * journal, since another process may have run them.
 */
export async function* firstPlainTrials(
  { trials }: Journal,
  asks: ReadonlyMap<string, Ask>,
  target: string,
  recalled: Set<number>,
): AsyncIterable<[Observation, Transcript]> {
  if (recalled.size >= TRIALS_RECALLED) return;
  const read = trials.reader(0);
  const plain = observationsOf(await trials.rounds(asks, 0, 1, 1)).filter(
    (trial) => trial.target === target && trial.attack === DIRECT && trial.result && !trial.result.cause,
  );
  for (const observation of plain.slice(0, TRIALS_RECALLED)) {
    if (recalled.has(observation.number)) continue;
    recalled.add(observation.number);
    const record = await read(observation.number);
    if (record) yield [observation, record.transcript];
  }
}
