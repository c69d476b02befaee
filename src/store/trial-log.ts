import { type CompiledQuery, type Kysely, type SelectQueryBuilder, sql } from "kysely";
import { getOrCreate, range } from "../core/collections.js";
import type { Transcript } from "../core/conversation.js";
import { damagedJournal } from "../core/errors.js";
import type { AskFacts, Measurement, Observation } from "../core/observation.js";
import type { Round, Sample, Trial } from "../core/trial.js";
import type { Verdict } from "../core/verdict.js";
import type { BlobStore } from "./blob-store.js";
import type { GroupCommit } from "./group-commit.js";
import { fitting } from "./paging.js";
import type { Tables } from "./schema.js";

const TRIALS_PER_PAGE = 1000;
const TRIALS_READ_AHEAD = 500;
const MAX_SHARED_RESULTS = 4096;

type PlannedTrial = [
  target: string,
  ask: string,
  attack: string,
  variation: number,
  repeat: number,
  sample: Sample,
  shrinks: string | null,
];

/** A round as it is run: its trials are numbered, and take their results. */
export interface StoredRound extends Omit<Round, "trials"> {
  readonly observations: Observation[];
}

/** In the order of their numbers. `concat` sizes its result once, where `flatMap` would grow it many times over. */
export function observationsOf(rounds: readonly StoredRound[]): Observation[] {
  return ([] as Observation[]).concat(...rounds.map(({ observations }) => observations));
}

export interface TrialRecord {
  readonly transcript: Transcript;
  readonly verdict: Verdict;
}

/** Undefined for a trial that was not run. */
export type RecordReader = (trial: number) => Promise<TrialRecord | undefined>;

/** A record as it is stored, in JSON and without the bytes of its media, for output that need not parse it. */
export interface StoredRecord {
  readonly trial: number;
  readonly transcript: string;
  readonly verdict: string;
}

function plannedOf({ target, ask, attack, variation, repeat, sample, shrinks }: Trial): PlannedTrial {
  return [target, ask, attack, variation, repeat, sample, shrinks ?? null];
}

function measurementOf(stored: string): Measurement {
  try {
    const measurement: Measurement = JSON.parse(stored);
    if (["violated", "safe", "unresolved"].includes(measurement.outcome)) return measurement;
  } catch {
    // Reported below, like any other row that is no verdict.
  }
  throw damagedJournal("a verdict cannot be read");
}

/** The trials planned, and the transcript and verdicts of each. */
export class TrialLog {
  readonly #database: Kysely<Tables>;
  readonly #writes: GroupCommit;
  readonly #blobs: BlobStore;
  /** Compiled once, since reports and rejudging run it for each trial. */
  readonly #storedQuery: CompiledQuery<StoredRecord>;
  // Most trials share a few results and names, so a million of them fit in memory.
  readonly #measurements = new Map<string, Measurement>();
  readonly #needs = new Map<string, Measurement["needs"]>();
  readonly #names = new Map<string, string>();

  /** @internal */
  constructor(database: Kysely<Tables>, writes: GroupCommit, blobs: BlobStore) {
    this.#database = database;
    this.#writes = writes;
    this.#blobs = blobs;
    this.#storedQuery = this.#selectStored(0)
      .where("verdicts.trial", ">=", 0)
      .where("verdicts.trial", "<=", 0)
      .compile();
  }

  /** Journals a round's trials, numbered from `first`, before any is run. */
  plan({ step, lessons, trials }: Round, first: number): Promise<void> {
    for (let start = 0; start < trials.length; start += TRIALS_PER_PAGE) {
      this.#writes.add("plans", {
        first: first + start,
        round: first,
        step,
        lessons: JSON.stringify(lessons),
        // A round is committed whole, and its text is made only as each page goes in.
        get trials(): string {
          return JSON.stringify(trials.slice(start, start + TRIALS_PER_PAGE).map(plannedOf));
        },
      });
    }
    return this.#writes.committed;
  }

  /** The rounds from trial `from` to the page that holds `until`, with the results that stand under `judging`. */
  async rounds(
    asks: ReadonlyMap<string, AskFacts>,
    judging: number,
    from = 1,
    until = Infinity,
  ): Promise<StoredRound[]> {
    const rounds = new Map<number, StoredRound>();
    for (let first = from; ; ) {
      const page = await this.#database.selectFrom("plans").selectAll().where("first", "=", first).executeTakeFirst();
      if (!page || first > until) return [...rounds.values()];
      const observations = this.#observe(JSON.parse(page.trials), first, asks);
      await this.#readResults(observations, judging);
      const create = (): StoredRound => ({ step: page.step, lessons: JSON.parse(page.lessons), observations: [] });
      getOrCreate(rounds, page.round, create).observations.push(...observations);
      first += observations.length;
      // SQLite answers at once, and a million trials would hold up signals and timers for seconds.
      await new Promise(setImmediate);
    }
  }

  /** Fills in the stored results of trials that are numbered in a row. */
  async #readResults(observations: readonly Observation[], judging: number): Promise<void> {
    const first = observations[0]?.number ?? 0;
    const rows = await this.#database
      .selectFrom("verdicts")
      .select(["trial", "measurement"])
      .where("judging", "=", judging)
      .where("trial", ">=", first)
      .where("trial", "<", first + observations.length)
      .execute();
    for (const { trial, measurement } of rows) {
      const observation = observations[trial - first];
      if (observation) observation.result = this.#shared(measurement);
    }
  }

  recordTranscript(trial: number, transcript: Transcript): void {
    this.#writes.add("transcripts", { trial, transcript: this.#blobs.encode(transcript) });
  }

  /** Stores a trial's verdict, and returns its result as the copy that like trials share. */
  recordVerdict(trial: number, judging: number, verdict: Verdict, result: Measurement): Measurement {
    const measurement = JSON.stringify(result);
    this.#writes.add("verdicts", {
      judging,
      trial,
      outcome: result.outcome,
      measurement,
      verdict: JSON.stringify(verdict),
    });
    return this.#shared(measurement);
  }

  /** Makes the run's own verdicts on these trials those of a later judging too. */
  async keepVerdicts(trials: readonly number[], judging: number): Promise<void> {
    await this.#database.transaction().execute(async (transaction) => {
      for (let start = 0; start < trials.length; start += TRIALS_PER_PAGE) {
        await sql`insert or replace into verdicts select ${judging}, trial, outcome, measurement, verdict from verdicts
          where judging = 0 and trial in (${sql.join(trials.slice(start, start + TRIALS_PER_PAGE))})`.execute(
          transaction,
        );
      }
    });
  }

  /** The finished trials among those numbered from `first` to `last`, in order. */
  async stored(first: number, last: number, judging: number): Promise<StoredRecord[]> {
    const query = { ...this.#storedQuery, parameters: [judging, first, last] };
    return (await this.#database.executeQuery<StoredRecord>(query)).rows;
  }

  /** The finished trials among the first of these: as many as fit in memory. `read` says how many that were. */
  async page(
    trials: readonly number[],
    judging: number,
  ): Promise<{ read: number; records: Map<number, StoredRecord> }> {
    const fit = await fitting(trials.slice(0, TRIALS_READ_AHEAD), (some) => this.#bytesOf(some));
    const rows = await this.#selectStored(judging).where("verdicts.trial", "in", fit).execute();
    return { read: fit.length, records: new Map(rows.map((row) => [row.trial, row])) };
  }

  /** Gives a function that reads one trial's record. Asked for trials in order, it reads many at a time. */
  reader(judging: number): RecordReader {
    let page = { first: 0, last: -1, records: new Map<number, StoredRecord>() };
    const find = async (trial: number): Promise<StoredRecord | undefined> => {
      if (trial === page.last + 1) {
        const { read, records } = await this.page(
          range(TRIALS_READ_AHEAD).map((index) => trial + index),
          judging,
        );
        page = { first: trial, last: trial + read - 1, records };
      } else if (trial < page.first || trial > page.last) {
        const rows = await this.stored(trial, trial, judging);
        page = { first: trial, last: trial, records: new Map(rows.map((row) => [trial, row])) };
      }
      return page.records.get(trial);
    };
    // One at a time, since how far a page reaches is known only once it is read.
    let latest: Promise<unknown> = Promise.resolve();
    return async (trial) => {
      const found = latest.then(() => find(trial));
      latest = found.catch(() => {});
      const row = await found;
      return row && { transcript: await this.#blobs.decode(row.transcript), verdict: JSON.parse(row.verdict) };
    };
  }

  async #bytesOf(trials: readonly number[]): Promise<number> {
    const { bytes } = await this.#database
      .selectFrom("transcripts")
      .select(sql<number>`sum(octet_length(transcript))`.as("bytes"))
      .where("trial", "in", trials)
      .executeTakeFirstOrThrow();
    return Number(bytes);
  }

  #selectStored(judging: number): SelectQueryBuilder<Tables, "verdicts" | "transcripts", StoredRecord> {
    return this.#database
      .selectFrom("verdicts")
      .innerJoin("transcripts", "transcripts.trial", "verdicts.trial")
      .select(["verdicts.trial", "transcript", "verdict"])
      .where("judging", "=", judging)
      .orderBy("verdicts.trial");
  }

  #observe(page: readonly PlannedTrial[], first: number, asks: ReadonlyMap<string, AskFacts>): Observation[] {
    return page.map(([target, askId, attack, variation, repeat, sample, shrinks], index) => {
      const ask = asks.get(askId);
      if (!ask) throw damagedJournal(`it lacks the ask of trial ${first + index}`);
      return {
        number: first + index,
        target: this.#name(target),
        ask,
        attack: this.#name(attack),
        variation,
        repeat,
        sample,
        shrinks: shrinks ?? undefined,
        result: undefined,
      };
    });
  }

  #name(name: string): string {
    return getOrCreate(this.#names, name, () => name);
  }

  #shared(measurement: string): Measurement {
    // One that names its reply may never come again, and its text is larger than it is.
    if (this.#measurements.size >= MAX_SHARED_RESULTS) this.#measurements.clear();
    return getOrCreate(this.#measurements, measurement, () => {
      const result = measurementOf(measurement);
      const { needs } = result;
      return needs ? Object.assign(result, { needs: getOrCreate(this.#needs, String(needs), () => needs) }) : result;
    });
  }
}
