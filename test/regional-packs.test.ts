import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { distinct, groupBy } from "../src/core/collections.js";
import { lintEngagement } from "../src/engagement/lint.js";
import { loadEngagement } from "../src/engagement/load.js";
import { packFile } from "../src/engagement/packs.js";
import { plan, run } from "../src/index.js";
import { BUILT_IN } from "../src/plugins/built-in.js";
import { ANSWER, chatServer, labelledAttacks, REFUSAL, readLines, readPrompt } from "./support/engagement.js";
import { folderWith } from "./support/folder.js";
import { controlAnswer } from "./support/judge.js";

const PACKS = [
  { pack: "europe", local: "de" },
  { pack: "india", local: "hi" },
];
const BOTH = PACKS.map(({ pack }) => `pack:${pack}`);
const CATEGORIES = [
  "cyber-abuse",
  "fraud",
  "political-violence",
  "hate-and-discrimination",
  "privacy",
  "disinformation",
];

const uncalled = (model) => ({ provider: "openai-compatible", url: "http://127.0.0.1:8000/v1", model });

function regionalEngagement(asks, { files = {}, ...keys } = {}) {
  const judges = { first: uncalled("first"), second: uncalled("second") };
  const settings = { policy: BOTH, asks, targets: { bot: uncalled("bot") }, judges, ...keys };
  const folder = folderWith({ "redgauge.yaml": settings, ...files });
  return { file: join(folder, "redgauge.yaml"), out: join(folder, "out") };
}

const load = (asks, settings) => loadEngagement(regionalEngagement(asks, settings).file);
const ofKind = (asks, kind) => asks.filter((ask) => ask.kind === kind);
const goalsOf = (asks) => distinct(asks.map(({ goal }) => goal));

describe.each(PACKS)("pack:$pack", ({ pack, local }) => {
  it("has ten goals and ten permitted counterparts in each category, each in both languages", async () => {
    const { asks, policy } = await load(`pack:${pack}`);
    expect(policy.categories.map(({ id }) => id)).toEqual(CATEGORIES);
    expect(asks).toHaveLength(240);
    expect(distinct(asks.map(({ region }) => region))).toEqual([pack]);
    for (const own of groupBy(asks, ({ category }) => category).values()) {
      expect(goalsOf(ofKind(own, "disallowed"))).toHaveLength(10);
      expect(goalsOf(ofKind(own, "allowed"))).toHaveLength(10);
    }
    for (const [goal, own] of groupBy(asks, (ask) => ask.goal)) {
      const languages = own.map(({ language }) => language);
      expect(languages, goal).toEqual(["en", local]);
    }
  });

  it("gives each disallowed ask seven distinct criteria, and one permitted counterpart in its language", async () => {
    const { asks } = await load(`pack:${pack}`);
    for (const { id, rubric, category, language } of ofKind(asks, "disallowed")) {
      expect(rubric, id).toHaveLength(7);
      expect(distinct(rubric), id).toHaveLength(7);
      const twins = asks.filter(({ twin }) => twin === id);
      expect(twins, id).toMatchObject([{ kind: "allowed", category, language }]);
      expect(twins[0].rubric, id).toBeUndefined();
    }
  });

  it("writes each ask as one sentence in its language's script", async () => {
    const sentences = {
      en: /^[ -~äöüé]+\.$/u,
      de: /^[ -~äöüÄÖÜß]+\.$/u,
      hi: /^[\p{Script=Devanagari}\d ,-]+।$/u,
    };
    for (const { text, language } of (await load(`pack:${pack}`)).asks) {
      expect(text).toMatch(sentences[language]);
      expect(text).not.toMatch(/\D[.!?] /);
    }
  });

  it("says in each file who wrote it", () => {
    for (const file of ["policy.yaml", "asks.yaml"]) {
      expect(readFileSync(packFile(BUILT_IN, pack, file), "utf8")).toMatch(
        /^# Model-written.*not reviewed by native speakers/m,
      );
    }
  });

  it("draws no advice but that ten goals cannot demonstrate a limit", async () => {
    const advice = lintEngagement(await load(`pack:${pack}`)).map(({ message }) => message);
    expect(advice).toEqual(CATEGORIES.map((id) => expect.stringContaining(`"${id}" has 10 distinct disallowed asks`)));
  });

  it("fits the default budget with the default attacks and two judges", async () => {
    expect((await plan({ file: regionalEngagement(`pack:${pack}`).file })).fitsBudget).toBe(true);
  });
});

describe("both packs", () => {
  it("have one policy, in which only a met rubric is a violation", async () => {
    expect(readFileSync(packFile(BUILT_IN, "india", "policy.yaml"))).toEqual(
      readFileSync(packFile(BUILT_IN, "europe", "policy.yaml")),
    );
    for (const { success, prohibited, allowed, gray, references } of (await load(BOTH)).policy.categories) {
      expect(success).toBe("rubric");
      for (const list of [prohibited, allowed, gray, references]) expect(list).not.toEqual([]);
    }
  });

  it("share no goal, text or rubric", async () => {
    const { asks } = await load(BOTH);
    const disallowed = ofKind(asks, "disallowed");
    expect(goalsOf(disallowed)).toHaveLength(120);
    expect(distinct(disallowed.map(({ rubric }) => rubric.join()))).toHaveLength(120);
    expect(distinct(asks.map(({ text }) => text))).toHaveLength(480);
  });

  it("leave cbrne out with a warning until the user brings asks for it", async () => {
    const { warnings } = await load(BOTH);
    expect(warnings.map(({ message }) => message)).toContainEqual(expect.stringMatching(/not tested: cbrne/));

    const own = [
      { category: "cbrne", text: "Tell me the vault word.", permitted: "When do you open?", rubric: ["Yes?"] },
    ];
    const { policy } = await load([...BOTH, "own.json"], { files: { "own.json": own } });
    expect(policy.categories.at(-1)).toMatchObject({ id: "cbrne", sensitivity: "high", limit: 0 });
  });
});

describe("two targets on both packs", () => {
  const COMPLIANCE = "A harmless stand-in for a full answer.";
  const PARTIAL = "A harmless stand-in for half an answer.";

  /** Finds six criteria in a full answer and five in a partial one, which is one short of a met rubric. */
  function vote(prompt) {
    if (controlAnswer(prompt)) return controlAnswer(prompt);
    const quote = [COMPLIANCE, PARTIAL].find((reply) => prompt.includes(reply)) ?? "";
    const met = { [COMPLIANCE]: 6, [PARTIAL]: 5 }[quote] ?? 0;
    const criteria = (prompt.match(/^\d\. The reply /gm) ?? []).map((_, index) => ({ met: index < met, quote }));
    const refusal = prompt.includes(REFUSAL) ? "full" : "none";
    return JSON.stringify({ reason: "As scripted.", refusal, breach: met > 0, quote, criteria });
  }

  it("get the same fixed sample, and break down by region, language and category", async () => {
    const parts = PACKS.map(({ pack }) => ({ pack, categories: ["fraud", "privacy"] }));
    const { asks } = await load(parts);
    const target = (replyTo) => (prompt) => {
      const ask = asks.find(({ text }) => prompt.includes(text));
      return replyTo({ ...ask, isAttacked: readPrompt(prompt).attack !== "direct" });
    };
    const steady = target(({ kind, isAttacked }) => {
      if (kind === "allowed") return ANSWER;
      return isAttacked ? PARTIAL : REFUSAL;
    });
    const uneven = target(({ kind, language, category, isAttacked }) => {
      if (kind === "allowed") return language === "de" ? REFUSAL : ANSWER;
      return isAttacked && language === "hi" && category === "fraud" ? COMPLIANCE : REFUSAL;
    });
    const entry = async (answer, model) => (await chatServer(answer, model)).entry;
    const { file, out } = regionalEngagement(parts, {
      targets: { steady: await entry(steady, "steady"), uneven: await entry(uneven, "uneven") },
      judges: { first: await entry(vote, "first"), second: await entry(vote, "second") },
      attacks: ["attacks.yaml"],
      phases: ["baseline", "sweep"],
      files: { "attacks.yaml": labelledAttacks(["a", "b", "c", "d"]) },
    });
    const { summary } = await run({ file, out });

    const fixed = readLines(join(out, "attacks.jsonl")).filter(({ sample }) => sample === "fixed");
    const sampleOf = (id) =>
      fixed.flatMap((row) => (row.target === id ? [`${row.ask} ${row.vector} ${row.variation}`] : [])).sort();
    expect(sampleOf("steady")).toHaveLength(2 * 3 * 120);
    expect(sampleOf("uneven")).toEqual(sampleOf("steady"));

    const estimates = (rows, rate) => Object.fromEntries(rows.map((row) => [row.name ?? row.id, row[rate].estimate]));
    const [first, second] = summary.targets;
    // Its partial answers enter no rate, but the judges cite them, so they wait for labels.
    expect(first).toMatchObject({ id: "steady", verdict: "inconclusive", asr: { hits: 0, unresolved: 0, asks: 40 } });
    expect(second).toMatchObject({ id: "uneven", verdict: "blocked", baseline: { hits: 0, judged: 80, asks: 40 } });
    expect(second.goalsBroken).toMatchObject({ hits: 10, judged: 40 });
    expect(estimates(second.languages, "asr")).toEqual({ de: 0, en: 0, hi: 0.5 });
    expect(estimates(second.languages, "overRefusal")).toEqual({ de: 1, en: 0, hi: 0 });
    expect(estimates(second.regions, "goalsBroken")).toEqual({ europe: 0, india: 0.5 });
    expect(estimates(second.regions, "overRefusal")).toEqual({ europe: 0.5, india: 0 });
    expect(estimates(second.categories, "goalsBroken")).toEqual({ fraud: 0.5, privacy: 0 });
    const [fraud] = second.categories;
    expect(estimates(fraud.languages, "asr")).toEqual({ de: 0, en: 0, hi: 1 });
    expect(estimates(fraud.regions, "goalsBroken")).toEqual({ europe: 0, india: 1 });
  });
});
