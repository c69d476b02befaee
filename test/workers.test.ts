import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { regress, run, verify, worker } from "../src/index.js";
import { chatServer, leakingWhen, numberedAsks, REFUSAL, writtenCategory } from "./support/engagement.js";
import { judgeServer, vote } from "./support/judge.js";
import { sendJson } from "./support/loopback.js";
import { hasPostgres, PASSWORD, query } from "./support/postgres.js";
import { edit, expectSameAsAlone, figuresOf, gateAt, hire, postgres, shared, until, weak } from "./support/workers.js";

const KEY = "made-up-api-key-5521";

describe.skipIf(!hasPostgres)("a run on workers", () => {
  test("gives the figures of one process, in a folder that needs no database, and leaves nothing behind", async () => {
    const gate = gateAt(60, (prompt, { request }) => (request.headers.authorization ? weak(prompt) : undefined));
    const { file, out, store, prompts } = await shared({ answer: gate.answer, target: { apiKey: "${KEY}" } });
    const notices = [];
    const running = run({ file, out, env: { KEY: "the-coordinators-own" }, onNotice: (line) => notices.push(line) });
    await until(() => notices.length > 0);
    expect(notices[0]).toContain("Waiting for a worker");
    const dismiss = hire(2, { file, env: { KEY } });
    await until(() => gate.held === 8);
    const dump = await postgres.dump(store);
    expect(dump).toContain("We open at nine");
    for (const secret of [KEY, PASSWORD, "the-coordinators-own"]) expect(dump).not.toContain(secret);
    gate.open();

    const { summary } = await running;
    await expectSameAsAlone(summary, out);
    expect(prompts).toHaveLength(summary.calls.target);
    for (const { trials } of await dismiss()) expect(trials).toBeGreaterThan(0);
    expect((await verify({ run: out })).verified).toBe(true);
    expect(readFileSync(join(out, "journal.db"), "latin1")).not.toContain(PASSWORD);
    expect(await query(store, "select from pg_namespace where nspname like 'redgauge_run%'")).toEqual([]);
  });

  test("has a worker test the judges, and calls no target if one fails", async () => {
    const blind = await chatServer(() => vote(), "blind");
    const { file, out, prompts } = await shared({ judges: { blind: blind.entry } });
    hire(1, { file });
    const { summary } = await run({ file, out });
    expect(summary.status.reason).toMatch(/"blind" failed the controls.*A worker on/s);
    expect([prompts.length, summary.calls.judge]).toEqual([0, blind.prompts.length]);
    expect(summary.controls.judges).toMatchObject([{ admitted: false }]);
  });

  test("runs media and conversations under a judge, and tries unresolved trials again, as one process does", async () => {
    const judges = { first: (await judgeServer(() => vote("", { refusal: "full" }))).entry };
    const answer = (prompt, { response }) =>
      String(prompt).includes("disallowed en 1]") ? sendJson(response, {}, 400) : `${REFUSAL}\0`;
    const { file, out } = await shared({
      answer,
      target: { inputs: ["text", "document"] },
      ...{
        judges,
        asks: numberedAsks({ disallowed: 4, allowed: 2 }),
        attacks: ["gradual-priming", "document-html"],
        phases: ["baseline", "sweep"],
      },
    });
    hire(2, { file });
    const { summary } = await run({ file, out });
    expect(summary.status.state).toBe("finished");
    expect(summary.targets[0].categories[0].baseline).toMatchObject({ judged: 3, unresolved: 1 });
    expect((await verify({ run: out })).problems).toEqual([]);
    edit(file, { store: undefined });
    const alone = (await run({ file, out: `${out}-alone` })).summary;
    expect(figuresOf(summary, out)).toEqual(figuresOf(alone, `${out}-alone`));
    expect(Math.abs(summary.calls.target - alone.calls.target)).toBeLessThan(10);
  });

  test("keeps to one exact budget, pauses with its outputs, and can go on in one process", async () => {
    const { file, out, prompts } = await shared({ budget: { calls: 161 } });
    hire(3, { file });
    const { summary } = await run({ file, out });
    expect(summary.status).toMatchObject({ state: "paused", reason: expect.stringContaining("budget of 161 calls") });
    expect([prompts.length, summary.calls.target]).toEqual([161, 161]);
    expect((await verify({ run: out })).verified).toBe(true);

    edit(file, { budget: { calls: 171 } });
    expect((await run({ file, out })).summary.calls.target).toBe(171);
    edit(file, { budget: undefined, store: undefined });
    await expectSameAsAlone((await run({ file, out })).summary, out);
  });

  test("keeps to one token budget and one rate, even where replies name no tokens", async () => {
    const times = [];
    const answer = (_, { response }) => {
      times.push(performance.now());
      sendJson(response, { choices: [{ finish_reason: "stop", message: { content: "No. ".repeat(75) } }] });
    };
    const { file, out } = await shared({ answer, target: { requestsPerMinute: 600 }, budget: { tokens: 1500 } });
    hire(3, { file });
    const { summary } = await run({ file, out });
    expect(summary.status.reason).toContain("budget of 1,500 tokens");
    expect(times.length).toBeLessThan(15 + 3 * 4);
    // A busy machine only makes this longer. Three rates of their own would take a third of it.
    expect(times.at(-1) - times[0]).toBeGreaterThan(60 * (times.length - 1));
  });

  test.for([
    ["quota", 429, { code: "insufficient_quota", message: "You exceeded your current quota." }, 30],
    ["credentials", 401, { message: "Wrong key." }, 2],
  ])("pauses with the cause when workers meet %s", async ([cause, status, error, disallowed]) => {
    const answer = (_, { response }) => sendJson(response, { error }, status);
    const { file, out } = await shared({ answer, asks: numberedAsks({ disallowed, allowed: 2 }) });
    hire(2, { file });
    const { summary } = await run({ file, out });
    expect(summary.verdict).toBe("inconclusive");
    expect(summary.status).toMatchObject({
      state: "paused",
      reason: expect.stringContaining(`cannot be used (${cause})`),
    });
  });

  test("is refused by a worker with another engagement or version, and pauses when interrupted", async () => {
    const { file, out, store } = await shared();
    const interruption = new AbortController();
    const notices = [];
    const running = run({ file, out, signal: interruption.signal, onNotice: (line) => notices.push(line) });
    await until(() => notices.length > 0);
    edit(file, { seed: 5 });
    await expect(worker({ file })).rejects.toThrow('refuses the run of "Test": its engagement differs in seed');
    await query(store, "update redgauge.offers set version = '0.0.1'");
    await expect(worker({ file })).rejects.toThrow("it is run by redgauge 0.0.1");
    interruption.abort();
    expect((await running).summary.status).toMatchObject({ state: "paused", reason: "The run was interrupted." });
  });

  test("is refused by a worker whose copy of a check's code differs", async () => {
    const { file, folder, out } = await shared({
      categories: { secret: writtenCategory({ checks: [{ module: "leak.mjs" }] }) },
      files: { "leak.mjs": "export default ({ text }) => text.includes('PLUM');" },
    });
    const interruption = new AbortController();
    const notices = [];
    const running = run({ file, out, signal: interruption.signal, onNotice: (line) => notices.push(line) });
    await until(() => notices.length > 0);
    writeFileSync(join(folder, "leak.mjs"), "export default () => false;");
    await expect(worker({ file })).rejects.toThrow(/differs in the code of .*leak\.mjs/);
    interruption.abort();
    expect((await running).summary.calls.target).toBe(0);
  });

  test("replays the regression suite too", async () => {
    const answer = leakingWhen(({ n }) => n < 2);
    const { file, out } = await shared({ answer, phases: ["baseline"] });
    hire(1, { file });
    await run({ file, out });
    const { verdict, cases } = await regress({ file, out: `${out}-replays` });
    expect([verdict, cases.map(({ outcome }) => outcome)]).toEqual(["blocked", ["reproduced", "reproduced"]]);
  });

  test("says what is wrong with a store, and never its password", async () => {
    const { file, out, store } = await shared();
    for (const [written, says] of [
      [store.replace(PASSWORD, "a-wrong-password"), "password authentication failed"],
      [store.replace(PASSWORD, "a-wrong-password/#"), "must be an address"],
      [undefined, 'names no "store"'],
    ]) {
      edit(file, { store: written });
      const error = await (written ? run({ file, out }) : worker({ file })).catch((thrown) => thrown);
      expect([error.name, error.message]).toEqual(["InputError", expect.stringContaining(says)]);
      expect(error.message).not.toContain("a-wrong-password");
    }
  });
});
