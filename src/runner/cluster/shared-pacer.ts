import { setTimeout as sleep } from "node:timers/promises";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import type { Reply } from "../../core/model.js";
import type { Pacer, Permit, Ticket } from "../../models/pacing/pacer.js";
import type { Rates } from "../../models/pacing/stated-rates.js";
import type { Postgres } from "../../store/postgres.js";

/** The limiter's windows are fixed, so a burst can fill two in a row. Short ones keep that small. */
const SHORTEST_WINDOW_MS = 100;
const POINTS = 1_000_000;
/** Tokens are paced by what calls have lately taken, which leaves room for error. */
const TOKEN_SHARE = 0.9;

export async function createRates(database: Postgres): Promise<void> {
  await database.query(
    "create unlogged table if not exists rates (key text primary key, points integer, expire bigint)",
  );
}

/** A worker's own pacer, within the rates that all workers share on one endpoint. */
export class SharedPacer implements Pacer {
  readonly #own: Pacer;
  readonly #rates: Rates;
  readonly #key: string;
  readonly #limiter: RateLimiterPostgres;
  #usualTokens: number | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(own: Pacer, rates: Rates, key: string, database: Postgres) {
    this.#own = own;
    this.#rates = rates;
    this.#key = key;
    const query = async ({ text, values }: { text: string; values: unknown[] }): Promise<unknown> => ({
      rows: await database.query(text, values),
    });
    this.#limiter = new RateLimiterPostgres({
      ...{ storeClient: { query }, storeType: "pool", tableName: "rates", tableCreated: true },
      ...{ points: POINTS, duration: 1, clearExpiredByTimeout: false },
    });
  }

  get limit(): number {
    return this.#own.limit;
  }

  async acquire(ticket: Ticket, signal: AbortSignal): Promise<Permit> {
    const permit = await this.#own.acquire(ticket, signal);
    // One call of each worker asks at a time.
    const turn = this.#queue.then(() => this.#waitForRoom(signal));
    this.#queue = turn.catch(permit.release);
    await turn;
    const observe = (reply: Reply): void => {
      const tokens = reply.usage && reply.usage.input + reply.usage.output;
      if (tokens) this.#usualTokens = 0.9 * (this.#usualTokens ?? tokens) + 0.1 * tokens;
      permit.observe(reply);
    };
    return { observe, release: permit.release };
  }

  async #waitForRoom(signal: AbortSignal): Promise<void> {
    const { requestsPerMinute = Infinity, tokensPerMinute = Infinity } = this.#rates;
    const perMinute = Math.min(requestsPerMinute, (TOKEN_SHARE * tokensPerMinute) / (this.#usualTokens ?? 0));
    if (perMinute === Infinity) return;
    const calls = Math.ceil((perMinute * SHORTEST_WINDOW_MS) / 60_000);
    // Stretched, so that the window in which a minute begins adds nothing to it.
    const customDuration = Math.ceil((calls * 60_000) / (perMinute - calls + 1)) / 1000;
    for (;;) {
      signal.throwIfAborted();
      try {
        await this.#limiter.consume(this.#key, Math.floor(POINTS / calls), { customDuration });
        return;
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        await sleep(refusal.msBeforeNext, undefined, { signal }).catch(() => {});
      }
    }
  }
}
