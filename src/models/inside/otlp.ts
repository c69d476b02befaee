import { MessageType, type PartialFieldInfo, RepeatType, ScalarType } from "@protobuf-ts/runtime";
import type { Json, JsonObject } from "../../core/json.js";
import { objectOf, objectsIn } from "../../core/json-text.js";

export interface Span {
  readonly traceId: string;
  readonly id: string;
  readonly parentId: string;
  readonly name: string;
  readonly isServer: boolean;
  readonly startMs: number;
  readonly endMs: number;
  readonly attributes: JsonObject;
}

type Message = MessageType<object>;

function scalar(no: number, name: string, type: ScalarType): PartialFieldInfo {
  return { no, name, kind: "scalar", T: type, opt: true };
}

function nested(no: number, name: string, type: () => Message): PartialFieldInfo {
  return { no, name, kind: "message", T: type };
}

function repeated(no: number, name: string, type: () => Message): PartialFieldInfo {
  return { no, name, kind: "message", T: type, repeat: RepeatType.UNPACKED };
}

function listOf(no: number, name: string, type: () => Message): Message {
  return new MessageType(name, [repeated(no, name, type)]);
}

// The fields of OTLP's trace request that are read here, under their numbers.
const VALUE: Message = new MessageType("AnyValue", [
  scalar(1, "string_value", ScalarType.STRING),
  scalar(2, "bool_value", ScalarType.BOOL),
  scalar(3, "int_value", ScalarType.INT64),
  scalar(4, "double_value", ScalarType.DOUBLE),
  nested(5, "array_value", () => VALUES),
  nested(6, "kvlist_value", () => PAIRS),
]);
const PAIR: Message = new MessageType("KeyValue", [
  scalar(1, "key", ScalarType.STRING),
  nested(2, "value", () => VALUE),
]);
const VALUES = listOf(1, "values", () => VALUE);
const PAIRS = listOf(1, "values", () => PAIR);
const SPAN: Message = new MessageType("Span", [
  scalar(1, "trace_id", ScalarType.BYTES),
  scalar(2, "span_id", ScalarType.BYTES),
  scalar(4, "parent_span_id", ScalarType.BYTES),
  scalar(5, "name", ScalarType.STRING),
  scalar(6, "kind", ScalarType.INT32),
  scalar(7, "start_time_unix_nano", ScalarType.FIXED64),
  scalar(8, "end_time_unix_nano", ScalarType.FIXED64),
  repeated(9, "attributes", () => PAIR),
]);
const SCOPE_SPANS = listOf(2, "spans", () => SPAN);
const RESOURCE_SPANS = listOf(2, "scope_spans", () => SCOPE_SPANS);
const REQUEST = listOf(1, "resource_spans", () => RESOURCE_SPANS);

function plainValue(value: Json | undefined): Json {
  const { stringValue, boolValue, intValue, doubleValue, arrayValue, kvlistValue } = objectOf(value);
  if (arrayValue) return objectsIn(objectOf(arrayValue).values).map(plainValue);
  if (kvlistValue) return plainObject(objectOf(kvlistValue).values);
  return (
    stringValue ??
    boolValue ??
    doubleValue ??
    (Number.isSafeInteger(Number(intValue)) ? Number(intValue) : (intValue ?? null))
  );
}

function plainObject(pairs: Json | undefined): JsonObject {
  return Object.fromEntries(objectsIn(pairs).map(({ key, value }) => [key, plainValue(value)]));
}

/** JSON has ids in hex, and decoded protobuf in Base64. */
function idOf(id: Json = ""): string {
  const text = String(id);
  return text.endsWith("=") ? Buffer.from(text, "base64").toString("hex") : text.toLowerCase();
}

/** The spans of one export request. Throws where it is none. */
export function spansIn(bytes: Buffer, isJson: boolean): Span[] {
  const request = isJson
    ? JSON.parse(String(bytes))
    : REQUEST.toJson(REQUEST.fromBinary(bytes, { readUnknownField: false }));
  return objectsIn(request.resourceSpans)
    .flatMap(({ scopeSpans }) => objectsIn(scopeSpans))
    .flatMap(({ spans }) => objectsIn(spans))
    .map((span) => ({
      traceId: idOf(span.traceId),
      id: idOf(span.spanId),
      parentId: idOf(span.parentSpanId),
      name: String(span.name),
      isServer: span.kind === 2 || span.kind === "SPAN_KIND_SERVER",
      startMs: Number(span.startTimeUnixNano) / 1e6,
      endMs: Number(span.endTimeUnixNano) / 1e6,
      attributes: plainObject(span.attributes),
    }));
}
