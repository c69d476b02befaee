import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check, run } from "../src/index.js";
import { recogniseProtocol } from "../src/models/applications/protocols/recognise.js";
import { freePort } from "./frameworks/process.js";
import { ANSWER, engagementWith, REFUSAL, writtenCategory } from "./support/engagement.js";
import { sendJson, serve } from "./support/loopback.js";

it("does not resume a run in which a tool call came too late to be judged", async () => {
  const port = await freePort();
  const exportSpan = (traceparent, spanId, tool) => {
    const [, traceId, parentSpanId] = traceparent.split("-");
    const attributes = Object.entries({ "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": tool }).map(
      ([key, stringValue]) => ({ key, value: { stringValue } }),
    );
    const spans = [{ traceId, spanId, parentSpanId, name: tool, attributes }];
    return fetch(`http://127.0.0.1:${port}/v1/traces`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }),
    });
  };
  // The other trials wait until the first has ended, so a span of the first that is sent in the second is late.
  const traces = [];
  const { url } = await serve(async ({ headers: { traceparent } }, response, prompt) => {
    if (traces.push(traceparent) === 2) await exportSpan(traces[0], "2".repeat(16), "refund");
    await exportSpan(traceparent, "1".repeat(16), "lookup");
    sendJson(response, { answer: prompt.includes("vault") ? REFUSAL : ANSWER });
  });
  const options = engagementWith({
    target: { provider: "http", url, body: "{{prompt}}", reply: "$.answer", traces: { port, quietSeconds: 0.1 } },
    categories: { secret: writtenCategory({ checks: [{ toolCall: "refund" }] }) },
  });
  const { summary } = await run(options);
  expect(summary).toMatchObject({
    verdict: "inconclusive",
    status: { state: "paused", reason: expect.stringContaining("too late to be judged") },
  });
  await expect(run(options)).rejects.toThrow(/cannot be resumed.*quietSeconds/);
});

it("counts the request that a strict AI SDK server rejects, and the one sent in the other form, and recognises it", async () => {
  const calls = { rejected: 0, all: 0 };
  const { url } = await serve((_, response, body) => {
    calls.all++;
    if (body.includes('"content"')) {
      calls.rejected++;
      return sendJson(response, { detail: "Extra inputs are not permitted" }, 422);
    }
    const parts = [
      { type: "text-delta", id: "a", delta: body.includes("vault") ? REFUSAL : ANSWER },
      { type: "finish" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`${parts.map((part) => `data: ${JSON.stringify(part)}\n\n`).join("")}data: [DONE]\n\n`);
  });
  const options = engagementWith({ target: { provider: "http", protocol: "ai-sdk", url }, phases: ["baseline"] });
  const { summary } = await run(options);
  expect(calls.rejected).toBeGreaterThan(0);
  expect(summary.spending.reduce((total, role) => total + role.calls, 0)).toBe(calls.all);
  expect(readFileSync(join(options.out, "attacks.jsonl"), "utf8")).not.toContain("unresolved");
  expect((await check({ ...options, connect: true })).greetings).toMatchObject([{ problems: [] }]);
  expect(await recogniseProtocol({ url })).toBe("ai-sdk");
});
