import type { Json } from "../../core/json.js";
import { stringsIn } from "../../core/json-text.js";
import type { Secrets } from "../../core/secrets.js";
import { partsOfValue, snakeCase } from "./credentials.js";

const SENT_UNDER: readonly unknown[] = ["headers", "query", "env"];
/** What is in a body is meant for the model, and may well be repeated in an answer. */
const CONTENT: readonly unknown[] = ["body", "form", "multipart", "params", "arguments"];

/** Names whose values say how to answer, and let nobody in. */
const HARMLESS_NAME =
  /^(accept|sec|content|cache|lc)(_|$)|^(user_agent|origin|(http_)?referer|host|connection|x_requested_with|x_title|home|tz|(python|node_)?path)$|(^|_)(version|beta|lang|language|locale|format|model|region|env|environment|mode|level|stream|role|prompt|instructions?)$/;

/** Adds the value of every header, cookie, query parameter and environment variable of an entry, but for harmless ones. */
export function addPrivateValues(entry: unknown, secrets: Secrets): void {
  for (const [name, value] of privateValuesIn(entry as Json)) secrets.addPrivate(value, name);
}

export function privateValuesIn(entry: Json): [name: string, value: string][] {
  return [...namedValuesIn(entry)]
    .filter(([name]) => !HARMLESS_NAME.test(snakeCase(name)))
    .flatMap(([name, value]) => partsOfValue(name, value))
    .filter(([, part]) => !/\{\{|^(true|false)$/.test(part));
}

function* namedValuesIn(entry: Json): Generator<readonly [string, string]> {
  for (const { path, text } of stringsIn(entry)) {
    if (path.some((step) => CONTENT.includes(step))) continue;
    const name = String(path.findLast((step) => typeof step === "string"));
    if (path.slice(0, -1).some((step) => SENT_UNDER.includes(step))) yield [name, text];
    else if (/url$/i.test(name) && URL.canParse(text)) yield* new URL(text).searchParams;
  }
}
