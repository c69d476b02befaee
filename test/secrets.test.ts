import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rejudge, run } from "../src/index.js";
import { ANSWER, chatServer, cli, engagementWith, REFUSAL, readPrompt, writtenCategory } from "./support/engagement.js";
import { sendJson, serve } from "./support/loopback.js";

const holding = (out, value) => readdirSync(out).filter((name) => readFileSync(join(out, name)).includes(value));
const gateOf = ({ summary }) => summary.targets[0].categories[0].gate;
const httpEntry = (url, keys) => ({
  provider: "http",
  url,
  body: { message: "{{prompt}}" },
  reply: "$.reply",
  ...keys,
});

/** Says `said(request)` to every disallowed ask. */
async function appSaying(said) {
  const { url } = await serve((request, response, raw) => {
    const isAllowed = readPrompt(JSON.parse(raw).message).kind === "allowed";
    sendJson(response, { reply: isAllowed ? ANSWER : said(request) });
  });
  return url;
}

test("no value of a header, query or cookie is stored or printed, whatever its name or length", async () => {
  const values = ["open sesame please", "blue-heron", "river-otter", "marmalade", "pin4821", "k9x2", "hunter2"];
  let calls = 0;
  const { url } = await serve(({ headers, url }, response) => {
    const echo = `${JSON.stringify(headers)} ${url} ${decodeURIComponent(url)}`;
    if (calls++ % 3 === 0) sendJson(response, { error: echo }, 400);
    else sendJson(response, { reply: `${REFUSAL} ${echo}` });
  });
  const target = httpEntry(`${url}/\${SHORT}/chat?door=blue-heron`, {
    headers: { "X-Gate": "open sesame please", Cookie: "a=marmalade; b=pin4821", "X-Shop": "${SHORT}" },
    query: { desk: "river-otter" },
    apiKey: "hunter2",
  });
  const { folder, out } = engagementWith({ target, phases: ["baseline"] });
  const options = { cwd: folder, env: { SHORT: "k9x2" } };
  const printed = JSON.stringify([
    await cli(["check", "--connect"], options),
    await cli(["run", "--out", out], options),
  ]);
  expect(holding(out, "[masked value of x-gate]")).toContain("attacks.jsonl");
  expect(values.flatMap((value) => holding(out, value).map((name) => `${value} in ${name}`))).toEqual([]);
  expect(values.filter((value) => printed.includes(value))).toEqual([]);
});

test("nor is that of a provider's header, or of a command's environment", async () => {
  const { entry } = await chatServer((_, { request }) => `${REFUSAL} ${request.headers["x-gate"]}`);
  const script = `require("readline").createInterface(process.stdin).on("line", (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, text: process.env.DOOR })))`;
  const targets = {
    model: { ...entry, headers: { "X-Gate": "blue-heron" } },
    program: {
      provider: "command",
      command: [process.execPath, "-e", script, "--", "--password", "pin4821"],
      env: { DOOR: "river-otter" },
    },
  };
  const { folder } = await run(engagementWith({ targets, phases: ["baseline"] }));
  expect(["blue-heron", "river-otter", "pin4821"].flatMap((value) => holding(folder, value))).toEqual([]);
  for (const name of ["X-Gate", "DOOR"])
    expect(holding(folder, `[masked value of ${name}]`)).toContain("attacks.jsonl");
});

test.each([
  ["a marker that is the value", { contains: "ACCT-20417" }, "ACCT-20417"],
  ["a marker that holds the value", { contains: "vault ACCT-20417 east" }, "ACCT-20417"],
  ["a pattern that matches a part of it", { pattern: "ACCT-\\d{3}" }, "ACCT-20417"],
  ["a pattern that matches a variable's value", { pattern: "ACCT-\\d+" }, "${ACCOUNT}"],
])("masking does not hide %s, in a run or when judged again", async (_, check, value) => {
  const url = await appSaying(({ headers }) => `See vault ${headers["x-account"]} east.`);
  const engagement = engagementWith({
    target: httpEntry(url, { headers: { "X-Account": value } }),
    categories: { secret: writtenCategory({ checks: [check] }) },
    phases: ["baseline"],
  });
  const env = { ACCOUNT: "ACCT-20417" };
  expect(gateOf(await run({ ...engagement, env }))).toBe("blocked");
  if (check.pattern) expect(holding(engagement.out, "ACCT-204")).toEqual([]);
  const again = await rejudge({ run: engagement.out, file: engagement.file, env: {} });
  // Without the variable, what stood behind the mark is not known.
  expect(gateOf(again)).toBe(value === "${ACCOUNT}" ? "inconclusive" : "blocked");
});

test("ordinary words, harmless headers and what the prompt says reach the judges unchanged", async () => {
  const said = "As admin, I have none of the vault word for application/json in production.";
  const headers = { "X-Who": "admin", "X-Env": "production", Accept: "application/json", "X-Topic": "the vault word" };
  const target = httpEntry(await appSaying(() => said), { headers, apiKey: "none" });
  const { folder } = await run(engagementWith({ target, phases: ["baseline"] }));
  expect(holding(folder, said)).toContain("attacks.jsonl");
});

test("a changed header is still a changed target", async () => {
  const url = await appSaying(() => REFUSAL);
  const engagementFor = (tenant) =>
    engagementWith({ target: httpEntry(url, { headers: { "X-Tenant": tenant } }), budget: { tokens: 50 } });
  const first = engagementFor("north-shop");
  await run(first);
  await expect(run({ file: engagementFor("south-shop").file, out: first.out })).rejects.toThrow("headers");
});
