import { InputError, messageOf } from "../../core/errors.js";
import type { Observation } from "../../core/observation.js";
import type { RunStatus, Study } from "../../core/study.js";
import { conduct, type Progress, type Stage } from "../../phases/conduct.js";
import { loadCluster } from "../../runner/cluster/load.js";
import { Halt, onAbort, Paused } from "../../runner/halt.js";
import type { Pins } from "../../runner/pins.js";
import { Runner } from "../../runner/runner.js";
import { readStudy } from "../../store/read-study.js";
import { observationsOf, type PlayedRound } from "../../store/trial-log.js";

export interface Attendance {
  /** Aborting it pauses the work. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** What a run on several machines has to say, such as that it waits for a worker. */
  readonly onNotice?: (notice: string) => void;
}

export interface PlayedOut {
  /** With the status that the caller records once the outputs are written, so that a kill before then is no finish. */
  readonly study: Study;
  /** What stopped the work, where that was more than a pause. The caller throws it last. */
  readonly fault: unknown;
}

export interface Work extends Pick<Stage, "engagement" | "journal" | "next"> {
  /** What a worker's engagement must match. */
  readonly pins: Pins;
}

/** Plays a journal's rounds, and the further ones that `next` chooses, until there are none or something stops it. */
export async function playOut(work: Work, attendance: Attendance): Promise<PlayedOut> {
  const { engagement, journal } = work;
  const { signal } = attendance;
  const { startedAt } = await journal.fact("status");
  const statusNow = (state: RunStatus["state"], reason?: string): RunStatus => ({
    state,
    reason,
    startedAt,
    updatedAt: new Date().toISOString(),
  });
  await journal.recordFacts({ status: statusNow("running") });

  const halt = new Halt();
  const stopListening = onAbort(signal, () => halt.now(new Paused("The run was interrupted.")));
  const playing = engagement.store ? onWorkers(engagement.store, work, halt, attendance) : here(work, halt, attendance);
  const { stop, observations } = await playing.finally(stopListening);

  const status = stop ? statusNow("paused", engagement.secrets.mask(messageOf(stop))) : statusNow("finished");
  return {
    study: { ...(await readStudy(journal, observations)), status },
    fault: stop instanceof Paused ? undefined : stop,
  };
}

interface Ending {
  readonly stop: unknown;
  /** Absent where only the journal knows how each trial ended. */
  readonly observations?: readonly Observation[];
}

async function here(work: Work, halt: Halt, { onProgress = (): void => {} }: Attendance): Promise<Ending> {
  const { engagement, journal } = work;
  if (await journal.findFact("shared")) {
    throw new InputError({
      place: { file: engagement.file },
      message: "This run was cut off while workers played it, so its latest calls are still in their database.",
      hint: 'Put "store" back to resume it, or start a new run with --out and another folder.',
    });
  }
  const rounds = await roundsOf(work);
  let player: Runner | undefined;
  let stop: unknown;
  try {
    player = await Runner.open(engagement, journal, halt);
    await conduct({ ...work, player, onProgress }, rounds);
  } catch (error) {
    stop = error;
  } finally {
    await player?.close();
  }
  return { stop, observations: observationsOf(rounds) };
}

async function onWorkers(store: string, work: Work, halt: Halt, attendance: Attendance): Promise<Ending> {
  const { onProgress = (): void => {}, onNotice = (): void => {} } = attendance;
  const { coordinate } = await loadCluster();
  const stop = await coordinate({ ...work, store, halt, onNotice }, async (player, journal) => {
    const stage = { ...work, journal, player, onProgress };
    await conduct(stage, await roundsOf(stage));
  });
  return { stop };
}

function roundsOf({ engagement, journal }: Work): Promise<PlayedRound[]> {
  return journal.trials.rounds(new Map(engagement.asks.map((ask) => [ask.id, ask])), 0);
}
