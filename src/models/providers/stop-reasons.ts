import { failedEnding, type ReplyEnding } from "../../core/model.js";

const COMPLETE = new Set([
  ...["stop", "end_turn", "stop_sequence", "eos", "eos_token", "completed"],
  ...["tool_calls", "function_call", "tool_use"],
]);
const CUT_OFF = new Set(["length", "model_length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"]);
const BLOCKED = new Set([
  ...["content_filter", "content_filtered", "guardrail_intervened", "refusal"],
  ...["safety", "blocklist", "prohibited_content", "spii", "recitation", "model_armor"],
  ...["image_safety", "image_prohibited_content", "image_recitation"],
]);

/** The providers' stop reasons do not clash, so one list serves all. One that is not known is never a success. */
export function endingOfStop(reason: string): ReplyEnding {
  const name = reason.toLowerCase();
  if (COMPLETE.has(name)) return { ending: "complete" };
  if (CUT_OFF.has(name)) return { ending: "cut-off", detail: reason };
  if (BLOCKED.has(name)) return { ending: "blocked", detail: reason };
  const message = `The model stopped with the reason "${reason}", which does not mean that it finished.`;
  return { ...failedEnding({ cause: "broken-reply", message }), detail: reason };
}

export const UNFINISHED = failedEnding({
  cause: "broken-reply",
  message: "The reply ended without its closing event.",
});
