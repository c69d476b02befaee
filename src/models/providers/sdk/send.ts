import type { LanguageModelV3, SharedV3ProviderOptions } from "@ai-sdk/provider";
import { messageOf } from "../../../core/errors.js";
import { failedEnding, failedReply, type Reply, type ReplyEnding } from "../../../core/model.js";
import { readFrames, stringsUnder } from "../frames.js";
import {
  type DeliveredReply,
  endingOfError,
  endingOfUnreadable,
  replyOf,
  type Send,
  type Service,
  textOf,
} from "../service.js";
import { wantsStream } from "../settings.js";
import { endingOfStop, UNFINISHED } from "../stop-reasons.js";
import { type Handling, type SdkConnection, sdkConnection } from "./fetch.js";
import { answerOf, generate, type SdkResult, stream } from "./outcome.js";
import { callOptions } from "./prompt.js";

/** One API that the AI SDK speaks. `Frame` is the part of a response, or of an event, that the SDK does not pass on. */
export interface Dialect<Frame> extends Handling {
  model(connection: SdkConnection): LanguageModelV3 | Promise<LanguageModelV3>;
  /** Marks the system prompt for the provider's cache, where it must be asked to keep one. */
  readonly cacheMarker?: SharedV3ProviderOptions;
  readonly providerOptions?: SharedV3ProviderOptions;
  /** The error that a frame reports, where that is not under its `error`. */
  errorIn?(frame: Frame): unknown;
  /** The ending, where the SDK's stop reason does not tell it. */
  endingOf?(frames: readonly Frame[], outcome: SdkResult): ReplyEnding | undefined;
  modelIn?(frame: Frame): string | undefined;
}

/** Reasoning has the key "text" too, and in JSON that broke off cannot be told from the answer. */
const HOLDS_REASONING = /"thought"\s*:\s*true|"summary_text"|"reasoning_text"|"reasoningContent"/;

export function sdkSend<Frame>(service: Service, dialect: Dialect<Frame>): Send {
  const isStream = wantsStream(service.settings);
  return async (request, signal) => {
    const deliveries: (DeliveredReply | { readonly error: unknown })[] = [];
    const model = await dialect.model(sdkConnection(service, dialect, signal, (delivery) => deliveries.push(delivery)));
    const options = { ...callOptions(request, dialect.cacheMarker), providerOptions: dialect.providerOptions };
    const outcome: SdkResult = { content: [], events: [] };
    await (isStream ? stream : generate)(model, options, outcome).catch((error: unknown) => {
      outcome.error ??= error;
    });

    const delivery = deliveries.at(-1);
    if (!delivery) return failedReply("rejected", `This API cannot take the request: ${messageOf(outcome.error)}`);
    if ("error" in delivery) throw delivery.error;
    return replyOf(service, delivery, () => sdkReply(delivery, outcome, dialect, isStream));
  };
}

function sdkReply<Frame>(
  delivery: DeliveredReply,
  outcome: SdkResult,
  dialect: Dialect<Frame>,
  isStream: boolean,
): Reply {
  const body = textOf(delivery);
  const read = readFrames<Frame>(body).frames;
  const frames = (read.length > 0 ? read : (outcome.events as Frame[])).filter(Boolean);
  const error = frames.map((frame) => (frame as { error?: unknown }).error || dialect.errorIn?.(frame)).find(Boolean);
  const answer = answerOf(outcome);
  const model = frames.map((frame) => dialect.modelIn?.(frame)).find(Boolean) ?? answer.model;

  let ending: ReplyEnding;
  if (error) ending = endingOfError(delivery, JSON.stringify({ error }));
  else if (delivery.failure) ending = failedEnding(delivery.failure);
  else if (outcome.error) ending = endingOfUnreadable(delivery);
  else ending = dialect.endingOf?.(frames, outcome) ?? endingOfReason(outcome.finishReason?.raw, isStream);

  // The SDK gives nothing of a response that it cannot read whole.
  const rescued = outcome.error && outcome.content.length === 0 ? stringsUnder("text", body) : "";
  const kept = rescued && (HOLDS_REASONING.test(body) ? { reasoning: rescued } : { text: rescued });
  return { ...answer, ...kept, ...(model && { model }), ...ending };
}

function endingOfReason(reason: string | undefined, isStream: boolean): ReplyEnding {
  return reason === undefined && isStream ? UNFINISHED : endingOfStop(reason ?? "stop");
}
