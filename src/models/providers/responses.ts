import { createOpenAI } from "@ai-sdk/openai";
import type { ReplyEnding } from "../../core/model.js";
import type { SdkResult } from "./sdk/outcome.js";
import { sdkSend } from "./sdk/send.js";
import type { Send, Service } from "./service.js";
import { endingOfStop, UNFINISHED } from "./stop-reasons.js";
import { effortOf } from "./thinking.js";

interface ResponseObject {
  readonly status?: string;
  readonly error?: unknown;
  readonly incomplete_details?: { readonly reason?: string } | null;
}

interface ResponsesFrame extends ResponseObject {
  readonly type?: string;
  readonly response?: ResponseObject;
}

/** OpenAI's Responses API. */
export function responses(service: Service, fields: object): Send {
  const { model, params: written = {} } = service.settings;
  // These are the names that Chat Completions has for them.
  const { max_tokens, max_completion_tokens = max_tokens, reasoning_effort, ...params } = written;
  const effort = reasoning_effort ?? effortOf(service.settings);
  return sdkSend<ResponsesFrame>(service, {
    model: (connection) => createOpenAI(connection).responses(model),
    // Nothing is stored with the provider. Reasoning comes back encrypted, and is sent again from here.
    providerOptions: { openai: { store: false } },
    params: {
      ...fields,
      ...(effort && { reasoning: { effort }, include: ["reasoning.encrypted_content"] }),
      ...(max_completion_tokens !== undefined && { max_output_tokens: max_completion_tokens }),
      ...params,
    },
    errorIn: (frame) => (frame.type === "error" ? frame : frame.response?.error),
    endingOf,
  });
}

function endingOf(frames: readonly ResponsesFrame[], { finishReason }: SdkResult): ReplyEnding {
  const last = frames.findLast(({ type }) => !type || /^response\.(completed|incomplete|failed)$/.test(type));
  if (!last) return UNFINISHED;
  const { status = last.type?.replace("response.", "") ?? "completed", incomplete_details } = last.response ?? last;
  const reason = incomplete_details?.reason ?? status;
  return endingOfStop(reason === "completed" && finishReason?.unified === "content-filter" ? "refusal" : reason);
}
