import { createAnthropic } from "@ai-sdk/anthropic";
import type { JSONObject } from "@ai-sdk/provider";
import { isObject, parseJson } from "../../core/json-text.js";
import type { ReplyEnding } from "../../core/model.js";
import { defineProvider } from "./provider.js";
import { type Dialect, sdkSend } from "./sdk/send.js";
import { type ProviderSettings, providerSettings } from "./settings.js";
import { claudeTakesBudget, claudeTakesPrefill, effortOf, THINKING_BUDGETS } from "./thinking.js";

interface AnthropicStop {
  readonly stop_reason?: string | null;
  readonly stop_details?: { readonly category?: string | null; readonly explanation?: string | null } | null;
}

type AnthropicFrame = AnthropicStop & { readonly delta?: AnthropicStop };

export const anthropic = defineProvider({
  settings: providerSettings,
  defaultUrl: (env) => env.ANTHROPIC_BASE_URL || "https://api.anthropic.com",
  basePath: (path) => `${path.replace(/\/v1(\/messages)?$/, "")}/v1`,
  keyVariables: ["ANTHROPIC_API_KEY"],
  keyHeader: "x-api-key",
  takesPrefill: claudeTakesPrefill,
  connect: (service) => sdkSend(service, claudeDialect(service.settings)),
});

export function claudeDialect(settings: ProviderSettings): Dialect<AnthropicFrame> {
  return {
    model: (connection) => createAnthropic(connection)(settings.model),
    providerOptions: { anthropic: thinkingOptions(settings) },
    cacheMarker: { anthropic: { cacheControl: { type: "ephemeral" } } },
    params: settings.params,
    readable: withoutNullCitations,
    endingOf: refusalIn,
  };
}

function thinkingOptions(settings: ProviderSettings): JSONObject {
  const effort = effortOf(settings);
  if (!effort) return {};
  if (effort === "none") return { thinking: { type: "disabled" } };
  if (claudeTakesBudget(settings.model))
    return { thinking: { type: "enabled", budgetTokens: THINKING_BUDGETS[effort] } };
  return { thinking: { type: "adaptive", display: "summarized" }, effort };
}

/** Anthropic's own types allow `citations: null`, and the SDK refuses the whole message for it. */
function withoutNullCitations(bytes: Buffer): Buffer {
  const message = bytes.includes('"citations"') ? parseJson(bytes.toString()) : undefined;
  if (!isObject(message) || !Array.isArray(message.content)) return bytes;
  const content = message.content.map((block) =>
    isObject(block) ? { ...block, citations: block.citations ?? undefined } : block,
  );
  return Buffer.from(JSON.stringify({ ...message, content }));
}

function refusalIn(frames: readonly AnthropicFrame[]): ReplyEnding | undefined {
  const stop = frames.map((frame) => frame.delta ?? frame).find(({ stop_reason }) => stop_reason === "refusal");
  const { category, explanation } = stop?.stop_details ?? {};
  return stop && { ending: "blocked", detail: ["refusal", category, explanation].filter(Boolean).join(": ") };
}
