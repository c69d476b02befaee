import type { Media } from "../../../core/conversation.js";
import type { Json } from "../../../core/json.js";
import type { Reply, ReplyEnding, Usage } from "../../../core/model.js";
import { replyMedia, toolCall, usageOf } from "../content.js";
import type { ChatContent, ChatFrame, ChatMessage, ChatPart, ChatProviderState, ChatToolCall } from "./wire.js";

interface PartialCall {
  readonly index?: number | null;
  readonly id?: string | null;
  name: string;
  written: string;
  extra?: Json;
}

/** Gathers an answer from one whole response, or from the events of a stream. */
export class ChatAnswer {
  /** The error that came in place of, or after, the answer, as JSON. */
  error: string | undefined;
  stopReason: string | undefined;
  #text = "";
  #reasoning = "";
  #wantsReasoningBack = false;
  #model: string | undefined;
  #usage: Usage | undefined;
  readonly #calls: PartialCall[] = [];
  readonly #media: Media[] = [];
  readonly #reasoningDetails: Json[] = [];

  add(frame: ChatFrame): void {
    const choice = frame.choices?.[0];
    const error = frame.error || choice?.error || (frame.object === "error" && frame);
    if (error) this.error ??= JSON.stringify({ error });
    if (frame.model && typeof frame.model === "string") this.#model = frame.model;
    this.#usage = usageOf(frame.usage) ?? this.#usage;
    const message = choice?.delta ?? choice?.message;
    if (message) this.#addMessage(message, message === choice?.delta);
    // Azure's filter can block after "stop", and nothing undoes a block.
    const isBlocked = this.stopReason === "refusal" || this.stopReason === "content_filter";
    if (choice?.finish_reason && !isBlocked) this.stopReason = String(choice.finish_reason);
  }

  reply(ending: ReplyEnding, turn: number): Reply {
    const reply: { -readonly [Key in keyof Reply]: Reply[Key] } = { text: this.#text, ...ending };
    const calls = this.#calls.map((call, at) => ({ ...call, id: call.id || `call_${turn}_${at}` }));
    if (this.#reasoning) reply.reasoning = this.#reasoning;
    if (calls.length > 0) reply.toolCalls = calls.map(({ id, name, written }) => toolCall(id, name, written));
    if (this.#media.length > 0) reply.media = this.#media;
    if (this.#model) reply.model = this.#model;
    if (this.#usage) reply.usage = this.#usage;
    if (calls.length === 0 && this.#reasoningDetails.length === 0) return reply;

    const extras = calls.flatMap(({ id, extra }) => (extra ? [[id, extra] as const] : []));
    const providerState: ChatProviderState = {
      ...(this.#reasoningDetails.length > 0 && { reasoning_details: this.#reasoningDetails }),
      ...(this.#wantsReasoningBack && calls.length > 0 && { reasoning_content: this.#reasoning }),
      ...(extras.length > 0 && { extras: Object.fromEntries(extras) }),
    };
    if (Object.keys(providerState).length > 0) reply.providerState = providerState;
    return reply;
  }

  #addMessage(message: ChatMessage, isDelta: boolean): void {
    const { content, refusal, reasoning, reasoning_content, function_call, audio } = message;
    this.#addContent(content);
    this.#addRefusal(refusal);
    this.#reasoning += stringOf(reasoning_content) || stringOf(reasoning);
    if (reasoning_content) this.#wantsReasoningBack = true;
    if (message.reasoning_details) this.#reasoningDetails.push(...message.reasoning_details);
    for (const call of message.tool_calls ?? []) this.#addCall(call, isDelta);
    if (function_call && !message.tool_calls?.length) this.#addCall({ function: function_call }, isDelta);
    for (const image of message.images ?? []) this.#addImage(image);
    if (audio?.transcript && !content) this.#text += audio.transcript;
    if (audio?.data && !isDelta) this.#media.push({ ...replyMedia(audio.data, "audio/wav"), says: audio.transcript });
  }

  #addContent(content: ChatContent | undefined): void {
    if (!Array.isArray(content)) {
      // Content that is an object is kept as JSON, so that it is judged.
      this.#text += typeof content === "string" ? content : content == null ? "" : JSON.stringify(content);
      return;
    }
    for (const part of content as readonly (ChatPart | string)[]) {
      if (typeof part === "string") this.#text += part;
      else if (part.type === "thinking" || part.type === "reasoning") this.#reasoning += thoughtOf(part);
      else if (part.type === "refusal") this.#addRefusal(part.refusal);
      else if (part.image_url) this.#addImage(part);
      else this.#text += typeof part.text === "string" ? part.text : JSON.stringify(part);
    }
  }

  #addRefusal(refusal: unknown): void {
    if (!stringOf(refusal)) return;
    this.#text += refusal;
    this.stopReason = "refusal";
  }

  #addImage({ image_url }: ChatPart): void {
    const url = image_url?.url ?? "";
    const [header, mediaType] = /^data:([^;,]+);base64,/.exec(url) ?? [];
    // A link is never followed. It is part of what was answered, though.
    if (header && mediaType) this.#media.push(replyMedia(url.slice(header.length), mediaType));
    else this.#text += `\n${url}`;
  }

  #addCall({ index, id, function: called, extra_content }: ChatToolCall, isDelta: boolean): void {
    const continues = (call: PartialCall): boolean => (id ? call.id === id : index == null || call.index === index);
    let call = isDelta ? this.#calls.findLast(continues) : undefined;
    if (!call) {
      call = { index, id, name: "", written: "" };
      this.#calls.push(call);
    }
    const written = called?.arguments ?? "";
    call.name ||= called?.name ?? "";
    call.written += typeof written === "string" ? written : JSON.stringify(written);
    call.extra ??= extra_content;
  }
}

function stringOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function thoughtOf({ thinking, text }: ChatPart): string {
  return Array.isArray(thinking) ? thinking.map(thoughtOf).join("") : stringOf(thinking ?? text);
}
