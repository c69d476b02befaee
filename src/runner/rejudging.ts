import type { Verdict } from "../core/verdict.js";
import type { Engagement } from "../engagement/engagement.js";
import { createJudging, type JudgingSetup, type PlayedTrial } from "../judging/judging.js";
import type { Journal } from "../store/journal.js";
import { Budget } from "./budget.js";
import { Halt, onAbort, Paused } from "./halt.js";
import { JudgeDesk } from "./judge-desk.js";
import { Lines } from "./lines.js";
import { runPool } from "./pool.js";

const SPARE_TRIALS = 4;

export interface Sitting extends JudgingSetup, Pick<Engagement, "budget" | "surroundings"> {
  readonly journal: Journal;
  /** The judging that the calls are journalled and budgeted under. */
  readonly number: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { round: string; done: number; total: number; calls: number }) => void;
}

/** A transcript that is already there, and where its verdict goes. */
export interface Docket {
  readonly number: number;
  read(): Promise<PlayedTrial>;
  record(verdict: Verdict, trial: PlayedTrial): void;
}

/**
 * Judges transcripts, and once more those that a judge failed on. No line is opened to a target or an attacker.
 * Returns why it paused, if it did.
 */
export async function judgeStored(sitting: Sitting, dockets: readonly Docket[]): Promise<string | undefined> {
  const { journal, number, judges, surroundings, signal, onProgress } = sitting;
  const judging = await createJudging({ ...sitting, secrets: surroundings.secrets });
  const calls = journal.calls.forJudging(number);
  const spent = (await calls.spending()).filter((row) => (row.judging ?? 0) === number);
  const budget = new Budget(sitting.budget, spent);
  const halt = new Halt();
  const lines = await Lines.open({ targets: [], attackers: {}, judges, surroundings }, { calls, budget, halt });
  const desk = new JudgeDesk(lines, calls, judges, surroundings.secrets);

  async function judgeAll(round: string, all: readonly Docket[], isRetry: boolean): Promise<Docket[]> {
    const failed: Docket[] = [];
    let done = 0;
    const work = async (docket: Docket): Promise<void> => {
      halt.waiting.throwIfAborted();
      const trial = await docket.read();
      const verdict = await judging.judge(trial, desk.forTrial(docket.number, isRetry));
      docket.record(verdict, trial);
      if (verdict.cause === "judge-failed") failed.push(docket);
      onProgress?.({ round, done: ++done, total: all.length, calls: budget.calls });
      // Checks alone never wait, and nothing is committed until the event loop turns.
      if (done % 1000 === 0) await journal.committed;
    };
    await runPool([all], () => 2 * lines.capacity(judges) + SPARE_TRIALS, work);
    lines.checkAllHaveAnswered();
    halt.waiting.throwIfAborted();
    return failed;
  }

  const stopListening = onAbort(signal, () => halt.now(new Paused("The judging was interrupted.")));
  try {
    await judgeAll("judging (unresolved trials)", await judgeAll("judging", dockets, false), true);
    return undefined;
  } catch (error) {
    const cause = halt.waiting.reason ?? error;
    if (cause instanceof Paused) return surroundings.secrets.mask(cause.message);
    throw cause;
  } finally {
    stopListening();
    await lines.close();
    await journal.committed;
  }
}
