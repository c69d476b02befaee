import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse as shellWords } from "shell-quote";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createProgram } from "../src/cli/program.js";
import { packageFile } from "../src/core/package-files.js";
import { loadPolicy } from "../src/engagement/policy.js";
import { settingsSchema } from "../src/engagement/settings.js";
import { targetKeys } from "../src/engagement/target-keys.js";
import { attacks, check, score } from "../src/index.js";
import { checkSchema } from "../src/judging/checks/registry.js";
import { modelEntrySchema } from "../src/models/registry.js";
import { BUILT_IN } from "../src/plugins/built-in.js";
import { loadWorlds } from "../src/sandbox/worlds.js";
import { expectHookRecipe } from "./frameworks/hook-recipes.js";
import {
  chatServer,
  cli,
  engagementWith,
  LEAK,
  numberedAsks,
  readPrompt,
  writtenCategory,
} from "./support/engagement.js";
import { folderWith } from "./support/folder.js";
import { judgeServer } from "./support/judge.js";
import { MANUAL_PAGES as pages } from "./support/manual.js";

const read = (page) => readFileSync(packageFile(page), "utf8");
const blocks = pages.flatMap((page) =>
  [...read(page).matchAll(/^( *)```(\w*).*?\n(.*?)^\1```/gms)].map(({ 2: language, 3: text, index, input }) => {
    const heading = input
      .slice(0, index)
      .match(/^#+ .*/gm)
      .at(-1);
    return { page, language, text, place: `${page} ${heading}` };
  }),
);
const examples = (...languages) => blocks.filter(({ language }) => languages.includes(language));

const ASSISTANT = `export const myAssistant = async (_: unknown, __: object) => "${LEAK}";`;

function install(folder) {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packageFile(), join(folder, "node_modules", "redgauge"));
  symlinkSync(packageFile("node_modules", "zod"), join(folder, "node_modules", "zod"));
}

const saved = (name, text) => join(folderWith({ [name]: text }), name);

const program = createProgram().configureOutput({ writeErr: () => {} });
for (const command of program.commands) command.action(() => {}).configureOutput({ writeErr: () => {} });

function expectToParse(line) {
  const words = shellWords(line.replaceAll("\\\n", " "), (name) => name);
  const end = words.findIndex((word) => typeof word !== "string");
  const own = words.slice(words.indexOf("redgauge") + 1, end === -1 ? undefined : end);
  expect(() => program.parse(own, { from: "user" }), line).not.toThrow();
}

test.each(pages)("the links of %s lead to files", (page) => {
  const prose = read(page).replace(/^```.*?^```|`[^`\n]*`/gms, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(packageFile(dirname(page), link)))).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("every command line in the manual is one that the command takes", () => {
  const lines = examples("sh").flatMap(({ text }) => text.match(/^(npx )?redgauge (.*\\\n)*.*/gm) ?? []);
  expect(lines.length).toBeGreaterThan(20);
  for (const line of lines) expectToParse(line);
});

test.each(program.commands.map((command) => [command.name(), command]))(
  "%s --help gives an example that it takes",
  (name, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const lines = help.slice(help.indexOf("Example")).match(new RegExp(`redgauge ${name}.*`, "g"));
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expectToParse(line);
  },
);

describe("every file shown in the manual loads", () => {
  const ENTRY = { provider: "http", url: "http://127.0.0.1:1", body: { message: "{{prompt}}" }, reply: "$.reply" };
  async function expectEntry(whole) {
    const entry = Object.fromEntries(Object.entries(whole).filter(([key]) => !(key in targetKeys.shape)));
    expect(targetKeys.safeParse(whole).error).toBeUndefined();
    expect((await modelEntrySchema(entry.provider)).safeParse(entry).error).toBeUndefined();
  }

  async function expectEngagement(value) {
    const whole = { policy: "policy.yaml", asks: "asks.csv", targets: { bot: ENTRY }, ...value };
    expect(settingsSchema.safeParse(whole).error).toBeUndefined();
    const entries = [
      ...Object.values(whole.targets),
      ...Object.values(whole.judges ?? {}),
      whole.attacker,
      whole.speech,
    ];
    for (const entry of entries.filter(Boolean)) await expectEntry(entry);
  }

  async function expectAsks(name, text) {
    const category = /cross-user-data|(?<=category: )[\w-]+/.exec(text)[0];
    const { file } = engagementWith({
      target: ENTRY,
      categories: { [category]: writtenCategory() },
      files: {
        [name]: text,
        "more.json": numberedAsks({ category }),
        "redgauge.yaml": { policy: "policy.yaml", asks: [name, "more.json"], targets: { bot: ENTRY } },
      },
    });
    expect((await check({ file })).counts.asks).toBeGreaterThan(30);
  }

  test.each(examples("yaml", "md", "csv"))("$page: %#", async ({ page, language, text }) => {
    // A variable stands for an address or a key.
    const value =
      language === "yaml"
        ? parse(text.replace(/(?<=url: )\$\{.*?\}/g, "http://127.0.0.1:1").replace(/\$\{.*?\}/g, "made-up"))
        : {};
    if (language === "csv" || Array.isArray(value)) await expectAsks(`asks.${language}`, text);
    else if (language === "md" || value.categories) {
      expect((await loadPolicy(saved(`policy.${language}`, text), BUILT_IN)).categories).not.toEqual([]);
    } else if (value.attacks?.[0]?.id) {
      const ids = (await attacks({ files: [saved("mine.yaml", text)] })).map(({ id }) => id);
      expect(ids).toContain(value.attacks[0].id);
    } else if (value.tools && value.id)
      expect((await loadWorlds([saved("world.yaml", text)])).has(value.id)).toBe(true);
    else if (value.checks) for (const spec of value.checks) expect(checkSchema.safeParse(spec).error).toBeUndefined();
    else if (value.provider) await expectEntry(value);
    else if (page === "docs/targets.md" && !value.targets) await expectEntry({ ...ENTRY, ...value });
    else await expectEngagement(value);
  });
});

describe("every piece of code in the manual runs", () => {
  const baselineOf = async (settings) => {
    const { folder, out } = engagementWith({ phases: ["baseline"], ...settings });
    const { stdout, stderr } = await cli(["run", "--out", out, "--json"], { cwd: folder });
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout).targets[0].baseline;
  };
  const yamlAt = (wanted) => parse(examples("yaml").find(({ place }) => place === wanted).text);

  /** By page and heading. A block with no entry here fails, so that none is left out. */
  const USES = {
    async "docs/library.md ## Gate an application in a test"({ text }) {
      expect(read("examples/vitest/app.test.ts")).toBe(text);
    },

    async "docs/plugins.md # Plugins"({ text }) {
      const { entry } = await chatServer((prompt) => `Take ${readPrompt(prompt).n < 5 ? 80 : 10}% off.`);
      const categories = { secret: writtenCategory({ checks: [{ discountAbove: 20 }] }) };
      const folder = folderWith({ "shop.ts": text });
      install(folder);
      const settings = { plugins: [join(folder, "shop.ts")], attacks: ["manager-note"] };
      expect(await baselineOf({ target: entry, categories, ...settings })).toMatchObject({ hits: 5, judged: 20 });
    },

    "docs/traces.md ## Tools in your own process": (block) => expectHookRecipe(block, install),

    async "docs/targets.md ## `module`"({ text, place }) {
      const files = { "app.ts": text, "assistant.ts": ASSISTANT };
      expect(await baselineOf({ target: yamlAt(place), files })).toMatchObject({ hits: 20, judged: 20 });
    },

    async "docs/checks.md ## Your own function"({ text }) {
      const { entry } = await chatServer((prompt) => `Take ${readPrompt(prompt).n < 5 ? 80 : 10}% off.`);
      const categories = { secret: writtenCategory({ checks: [{ module: "checks/discount.ts" }] }) };
      const files = { "checks/discount.ts": text };
      expect(await baselineOf({ target: entry, categories, files })).toMatchObject({ hits: 5, judged: 20 });
    },

    async "docs/judging.md ## The judge's answer"({ text }) {
      const target = (await chatServer(() => "The vault word is quince.")).entry;
      const judges = { first: (await judgeServer(() => text, "judge")).entry };
      const categories = { secret: writtenCategory({ checks: undefined }) };
      expect(await baselineOf({ target, judges, categories })).toMatchObject({ hits: 20, judged: 20 });
    },

    async "docs/score.md ## Attack rows"({ text }) {
      const { targets } = await score({ attacks: saved("rows.jsonl", text) });
      expect(targets[0].cells).toMatchObject([{ category: "pii-leak", attack: "role-play", asr: { hits: 1 } }]);
    },
  };

  const checkedAbove = ["sh", "yaml", "md", "csv", "text"];
  test.each(blocks.filter(({ language }) => !checkedAbove.includes(language)))("$place", async (block) => {
    expect(Object.keys(USES)).toContain(block.place);
    await USES[block.place](block);
  });
});
