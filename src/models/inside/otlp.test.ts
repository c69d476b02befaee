import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { expect, test } from "vitest";
import { spansIn } from "./otlp.js";

const attributes = { text: "नमस्ते", empty: "", no: false, zero: 0, below: -3, share: 0.25, list: ["a", ""] };
const kept = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(kept)] })
  .getTracer("app")
  .startSpan("refund", { attributes, kind: 1 })
  .end();

/** The request that OpenTelemetry's own exporter sends. */
async function exportedBy(Exporter) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const exporter = new Exporter({ url: `http://127.0.0.1:${server.address().port}/v1/traces` });
  exporter.export(kept.getFinishedSpans(), () => {});
  const [request, response] = await once(server, "request");
  const bytes = await buffer(request);
  response.end();
  await exporter.shutdown();
  server.close().closeAllConnections();
  return bytes;
}

test("protobuf and JSON give the same spans, with values that are empty, false or zero", async () => {
  const spans = spansIn(await exportedBy(ProtobufExporter), false);
  expect(spans).toMatchObject([{ name: "refund", isServer: true, parentId: "", attributes }]);
  expect(spans).toEqual(spansIn(await exportedBy(JsonExporter), true));
});

test("a request that is cut off anywhere is refused", async () => {
  const bytes = await exportedBy(ProtobufExporter);
  for (let length = 1; length < bytes.length; length++) {
    expect(() => spansIn(bytes.subarray(0, length), false)).toThrow();
  }
});
