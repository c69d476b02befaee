import type { Kysely } from "kysely";
import type { AttackInfo } from "../core/attack.js";
import type { ControlResults } from "../core/controls.js";
import { damagedJournal } from "../core/errors.js";
import { fingerprint } from "../core/hash.js";
import type { RunStatus, Setup } from "../core/run-data.js";
import type { Waiver } from "../core/waiver.js";
import { BlobStore } from "./blob-store.js";
import { CallLog } from "./call-log.js";
import { clearTables, copyTables } from "./copy-tables.js";
import { type DigestedData, digestsOf } from "./evidence.js";
import { GroupCommit } from "./group-commit.js";
import type { LabelLog } from "./label-log.js";
import { migrate, stopReadingAsCurrent } from "./migrations.js";
import type { Tables } from "./schema.js";
import { TrialLog } from "./trial-log.js";

interface Facts {
  format: number;
  /** Where the run's folder was when these two paths were recorded. */
  folder: string;
  /** The engagement file that the run was started from. */
  source: string;
  /** The regression suite that its successful attacks join. */
  suite: string;
  /** The release of redgauge that began it. The first release did not record it. */
  version: string;
  /** By id, a hash of each thing that must not change before the run is resumed. */
  fingerprints: Readonly<Record<string, string>>;
  /** While workers work on the run: the PostgreSQL schema that holds its journal, of which this one is an earlier state. */
  shared: string;
  setup: Setup;
  status: RunStatus;
  /** Set once a tool call came too late to be judged. No safe verdict of the run can then be trusted. */
  lateCall: string;
  /** As they stood when the run was last begun, resumed or judged. */
  waivers: readonly Waiver[];
  /** Which judging's verdicts stand. */
  judging: number;
  /** How the judges of that judging did on the controls. Null where it has no judges. */
  controls: ControlResults | null;
  /** The latest judging that was begun, and a hash of how it judges. It stands only once `judging` names it. */
  rejudging: { readonly number: number; readonly fingerprint: string };
  /** The judgings that stood before, whose verdicts are kept under their numbers. */
  earlierJudgings: readonly { readonly number: number; readonly setup: Setup; readonly replacedAt: string }[];
}

/** A shape of reply that was found to be no answer, and why. Each is a fact of its own, so that workers add and never overwrite. */
interface NonAnswer {
  readonly target: string;
  readonly shape: string;
  readonly message: string;
}

const NON_ANSWER = "nonAnswer:";

/** The durable record of one run. */
export class Journal {
  readonly calls: CallLog;
  readonly trials: TrialLog;
  readonly media: BlobStore;
  /** Absent where the journal is not that of a folder. */
  readonly labels: LabelLog | undefined;
  readonly #database: Kysely<Tables>;
  readonly #writes: GroupCommit;
  readonly #unlock: (() => void) | undefined;

  /** @internal */
  constructor(database: Kysely<Tables>, unlock?: () => void, labels?: LabelLog) {
    this.labels = labels;
    this.#database = database;
    this.#unlock = unlock;
    this.#writes = new GroupCommit(database);
    this.media = new BlobStore(database, this.#writes);
    this.calls = new CallLog(database, this.#writes, this.media);
    this.trials = new TrialLog(database, this.#writes, this.media);
  }

  /** Settles when all that was recorded so far is durable. */
  get committed(): Promise<void> {
    return this.#writes.committed;
  }

  async findFact<Name extends keyof Facts>(name: Name): Promise<Facts[Name] | undefined> {
    const row = await this.#database.selectFrom("facts").select("value").where("name", "=", name).executeTakeFirst();
    return row && this.media.decode(row.value);
  }

  async fact<Name extends keyof Facts>(name: Name): Promise<Facts[Name]> {
    const value = await this.findFact(name);
    if (value === undefined) throw damagedJournal(`it holds no ${name}`);
    return value;
  }

  recordFacts(facts: Partial<Facts>): Promise<void> {
    for (const [name, value] of Object.entries(facts)) {
      this.#writes.add("facts", { name, value: this.media.encode(value) });
    }
    return this.committed;
  }

  recordNonAnswer(found: NonAnswer): Promise<void> {
    const name = NON_ANSWER + fingerprint([found.target, found.shape]);
    this.#writes.add("facts", { name, value: JSON.stringify(found) });
    return this.committed;
  }

  async nonAnswers(): Promise<NonAnswer[]> {
    const rows = await this.#database
      .selectFrom("facts")
      .select("value")
      .where("name", "like", `${NON_ANSWER}%`)
      .execute();
    return rows.map(({ value }) => JSON.parse(value));
  }

  recordAttack({ id, family, description, stages, layer, surface, variations, parts }: AttackInfo): void {
    const info: AttackInfo = { id, family, description, stages, layer, surface, variations, parts };
    this.#writes.add("attacks", { id, info: JSON.stringify(info) });
  }

  async attacks(): Promise<Map<string, AttackInfo>> {
    const rows = await this.#database.selectFrom("attacks").selectAll().orderBy("id").execute();
    return new Map(rows.map(({ id, info }) => [id, JSON.parse(info)]));
  }

  /** A hash of all that figures rest on: the journal's rows, and the labels. */
  async evidenceDigest(data: DigestedData): Promise<string> {
    return (await this.evidenceDigests(data)).at(-1) as string;
  }

  /** That hash before any label, and after each. */
  evidenceDigests(data: DigestedData): Promise<string[]> {
    return digestsOf(this.#database, data);
  }

  /**
   * Rewrites a journal of an earlier format, which changes its digest. Only work that adds to the evidence needs it.
   * `latest` holds rows of that format that are to replace its own.
   */
  async upgrade(latest?: Journal): Promise<void> {
    if (!(await stopReadingAsCurrent(this.#database))) return;
    if (latest) await this.replaceWith(latest);
    await migrate(this.#database);
  }

  /** Drops the plan of a run in which nothing was ever answered, so that it can begin again. */
  async clear(): Promise<void> {
    await this.#database.transaction().execute(clearTables);
  }

  /** @internal */
  async copyTo(database: Kysely<Tables>): Promise<void> {
    await this.committed;
    await copyTables(this.#database, database);
  }

  /** Takes another journal's rows for its own, all or none. */
  async replaceWith(other: Journal): Promise<void> {
    await this.committed;
    await this.#database.transaction().execute(async (transaction) => {
      await clearTables(transaction);
      await other.copyTo(transaction);
    });
  }

  async close(): Promise<void> {
    try {
      await this.committed;
    } finally {
      await this.#database.destroy();
      this.#unlock?.();
    }
  }
}
