import { failedEnding, type Reply, type ReplyEnding } from "../../../core/model.js";
import { type Frames, readFrames, stringsUnder } from "../frames.js";
import {
  type DeliveredReply,
  endingOfError,
  endingOfUnreadable,
  poster,
  replyOf,
  type Send,
  type Service,
  textOf,
} from "../service.js";
import { wantsStream } from "../settings.js";
import { endingOfStop, UNFINISHED } from "../stop-reasons.js";
import { ChatAnswer } from "./answer.js";
import { chatBody } from "./request.js";
import type { ChatFrame } from "./wire.js";

/** How a server is told to continue the assistant's last message: as vLLM is, or by a mark on that message. */
const CONTINUE = { continue_final_message: true, add_generation_prompt: false };
const PREFIX_HOSTS = /(^|\.)(mistral\.ai|deepseek\.com)$/;

/**
 * Chat Completions, spoken directly. Most calls of a run come this way, and its many servers stray from the format
 * in ways that the AI SDK turns into errors, dropping the text that they delivered.
 */
export function chatCompletions(service: Service, fields: object): Send {
  const { settings } = service;
  const post = poster(service, "/chat/completions");
  const streaming = wantsStream(settings) && { stream: true, stream_options: { include_usage: true } };
  const fixed = { model: settings.model, ...fields, ...streaming };
  const marksPrefix = PREFIX_HOSTS.test(service.base.hostname);
  return async (request, signal) => {
    const { messages } = request;
    const last = messages.at(-1);
    const prefill = last?.role === "assistant" ? last.text : "";
    const body = chatBody(request, prefill && !marksPrefix ? { ...fixed, ...CONTINUE } : fixed);
    if (prefill && marksPrefix) Object.assign(body.messages.at(-1) ?? {}, { prefix: true });
    const delivery = await post(body, signal);
    const reply = replyOf(service, delivery, () => chatReply(readFrames(textOf(delivery)), delivery, messages.length));
    // Some servers send the prefill back, and it is not the model's own.
    return prefill && reply.text.startsWith(prefill) ? { ...reply, text: reply.text.slice(prefill.length) } : reply;
  };
}

/** `turn` tells apart the ids made up for tool calls that came without one. */
export function chatReply(body: Frames<ChatFrame>, delivery: DeliveredReply, turn: number): Reply {
  const answer = new ChatAnswer();
  for (const frame of body.frames) answer.add(frame);
  if (body.unread) answer.add({ choices: [{ delta: { content: stringsUnder("content", body.unread) } }] });
  return answer.reply(endingOf(answer, body, delivery), turn);
}

function endingOf({ error, stopReason }: ChatAnswer, body: Frames<ChatFrame>, delivery: DeliveredReply): ReplyEnding {
  if (error) return endingOfError(delivery, error);
  const stopped = endingOfStop(stopReason ?? "stop");
  // A block stands even if the connection then drops. Trying it again would bias the rate.
  if (stopped.ending === "blocked" && !body.unread && delivery.failure?.cause !== "oversized") return stopped;
  if (delivery.failure) return failedEnding(delivery.failure);
  if (body.isStream && (body.unread || !(stopReason || body.isDone))) return UNFINISHED;
  if (!(body.isStream || stopReason || body.frames[0]?.choices?.[0]?.message)) return endingOfUnreadable(delivery);
  return stopped;
}
