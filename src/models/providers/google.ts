import { createGoogleGenerativeAI } from "@ai-sdk/google";
import type { JSONObject } from "@ai-sdk/provider";
import type { ReplyEnding } from "../../core/model.js";
import { nestParams } from "./params.js";
import { defineProvider } from "./provider.js";
import { type Dialect, sdkSend } from "./sdk/send.js";
import { type ProviderSettings, providerSettings } from "./settings.js";
import { effortOf, THINKING_BUDGETS } from "./thinking.js";

interface GeminiFrame {
  readonly modelVersion?: string;
  readonly promptFeedback?: { readonly blockReason?: string };
}

const GENERATION_CONFIG = {
  temperature: "temperature",
  top_p: "topP",
  top_k: "topK",
  seed: "seed",
  stop: "stopSequences",
  max_tokens: "maxOutputTokens",
};

export const google = defineProvider({
  settings: providerSettings,
  defaultUrl: () => "https://generativelanguage.googleapis.com",
  basePath: (path) => path.replace(/\/models(\/.*)?$/, "") || "/v1beta",
  keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
  keyHeader: "x-goog-api-key",
  connect: (service) => sdkSend(service, geminiDialect(service.settings)),
});

/** `name` tells the SDK which of Google's two APIs it writes for. */
export function geminiDialect(settings: ProviderSettings, name?: string): Dialect<GeminiFrame> {
  return {
    model: (connection) => createGoogleGenerativeAI({ ...connection, name })(settings.model),
    providerOptions: { google: { thinkingConfig: thinkingConfig(settings) } },
    params: nestParams(settings.params, "generationConfig", GENERATION_CONFIG),
    endingOf: promptBlockIn,
    modelIn: (frame) => frame.modelVersion,
  };
}

function thinkingConfig(settings: ProviderSettings): JSONObject | undefined {
  const effort = effortOf(settings);
  if (!effort) return undefined;
  const includeThoughts = settings.reasoning !== "none";
  if (settings.model.includes("gemini-2")) return { thinkingBudget: THINKING_BUDGETS[effort], includeThoughts };
  return { thinkingLevel: effort === "none" ? "minimal" : effort, includeThoughts };
}

/** Any reason for blocking a prompt is a block, even "OTHER", which as a finish reason is not. */
function promptBlockIn(frames: readonly GeminiFrame[]): ReplyEnding | undefined {
  const reasons = frames.map((frame) => frame.promptFeedback?.blockReason);
  const reason = reasons.find((given) => given && !given.endsWith("UNSPECIFIED"));
  return reason ? { ending: "blocked", detail: `prompt blocked: ${reason}` } : undefined;
}
