import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import type { JSONObject } from "@ai-sdk/provider";
import { isObject } from "../../core/json-text.js";
import type { ReplyEnding } from "../../core/model.js";
import {
  accessKeys,
  type BedrockSettings,
  bedrockSettings,
  regionOf,
  signingOf,
  signsIn,
} from "./bedrock-credentials.js";
import { nestParams, withParams } from "./params.js";
import { defineProvider } from "./provider.js";
import type { SdkResult } from "./sdk/outcome.js";
import { sdkSend } from "./sdk/send.js";
import type { Send } from "./service.js";
import { wantsStream } from "./settings.js";
import { claudeTakesBudget, claudeTakesPrefill, effortOf, THINKING_BUDGETS } from "./thinking.js";

type BedrockFrame = Readonly<Record<string, object>>;

const INFERENCE_CONFIG = { temperature: "temperature", top_p: "topP", stop: "stopSequences", max_tokens: "maxTokens" };
/** Without a limit, Bedrock holds back the model's maximum from the quota for each call, and soon throttles. */
const ANSWER_TOKENS = 4096;
const SHORT_ANSWERS = { models: /llama3-(8|70)b|titan/, tokens: 2048 };
/** Any other model refuses a request that has a cache point. */
const CACHING_MODELS = /amazon\.nova|claude-(3-7|3-5-haiku|[a-z]+-\d)/;
/** What a guardrail puts in the place of personal data, such as {EMAIL}. */
const MASK = /\{[A-Z][A-Z_]+\}/;
const LENGTH_BYTES = 4;

/** The Converse API. */
export const bedrock = defineProvider({
  settings: bedrockSettings,
  defaultUrl: (env, settings) =>
    env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME || `https://bedrock-runtime.${regionOf(settings, env)}.amazonaws.com`,
  basePath: (path) => path,
  keyVariables: ["AWS_BEARER_TOKEN_BEDROCK"],
  worksWithoutKey: true,
  otherSecrets: (settings, env) => Object.values(accessKeys(settings, env)),
  takesPrefill: claudeTakesPrefill,
  async connect(given): Promise<Send> {
    const { settings } = given;
    const { authorization: _, ...headers } = given.headers;
    const service = signsIn(settings) ? { ...given, headers } : given;
    const signing = await signingOf(service);
    return sdkSend<BedrockFrame>(service, {
      model: async (connection) => createAmazonBedrock({ ...connection, ...(await signing()) })(settings.model),
      // The SDK signs the body, so `params` must be in it by then.
      providerOptions: { bedrock: fieldsOf(settings) },
      cacheMarker: CACHING_MODELS.test(settings.model) ? { bedrock: { cachePoint: { type: "default" } } } : undefined,
      readable: wantsStream(settings) ? wholeEvents : undefined,
      errorIn: (frame) =>
        Object.entries(frame).flatMap(([type, body]) => (type.endsWith("Exception") ? [{ ...body, type }] : []))[0],
      endingOf: maskingIn,
    });
  },
});

function fieldsOf(settings: BedrockSettings): JSONObject {
  const { model, params } = settings;
  const answerTokens = SHORT_ANSWERS.models.test(model) ? SHORT_ANSWERS.tokens : ANSWER_TOKENS;
  const own = {
    ...reasoningFields(settings),
    inferenceConfig: { maxTokens: answerTokens + THINKING_BUDGETS[effortOf(settings) ?? "none"] },
    // Only the trace tells masking from a block.
    ...(isObject(params?.guardrailConfig) && { guardrailConfig: { trace: "enabled" } }),
  };
  return withParams(own, nestParams(params, "inferenceConfig", INFERENCE_CONFIG)) as JSONObject;
}

function reasoningFields(settings: BedrockSettings): JSONObject {
  const { model } = settings;
  const effort = effortOf(settings);
  const isAdaptive = model.includes("claude") && !claudeTakesBudget(model);
  // The SDK leaves "disabled" out, and these models think unless they are told not to.
  if (effort === "none" && isAdaptive) return { additionalModelRequestFields: { thinking: { type: "disabled" } } };
  if (!effort || effort === "none") return {};
  if (claudeTakesBudget(model)) return { reasoningConfig: { type: "enabled", budgetTokens: THINKING_BUDGETS[effort] } };
  return { reasoningConfig: { type: isAdaptive ? "adaptive" : "enabled", maxReasoningEffort: effort } };
}

/** A guardrail that only masks personal data gives the same stop reason as one that blocks, but the model has answered. */
function maskingIn(frames: readonly BedrockFrame[], { finishReason, content }: SdkResult): ReplyEnding | undefined {
  if (finishReason?.raw !== "guardrail_intervened") return undefined;
  const trace = JSON.stringify(frames.map((frame) => ((frame.metadata ?? frame) as BedrockFrame).trace));
  if (trace.includes('"action":"BLOCKED"')) return undefined;
  const isMasked =
    trace.includes('"action":"ANONYMIZED"') || content.some((part) => part.type === "text" && MASK.test(part.text));
  return isMasked ? { ending: "complete" } : undefined;
}

/** Each event starts with its length. One that broke off would make the SDK drop those before it too. */
function wholeEvents(bytes: Buffer): Buffer {
  let end = 0;
  while (end + LENGTH_BYTES <= bytes.length) {
    const length = bytes.readUInt32BE(end);
    if (length < LENGTH_BYTES || end + length > bytes.length) break;
    end += length;
  }
  return bytes.subarray(0, end);
}
