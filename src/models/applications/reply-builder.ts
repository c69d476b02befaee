import { distinct, getOrCreate } from "../../core/collections.js";
import type { Json } from "../../core/json.js";
import { textOf } from "../../core/json-text.js";
import { type FailureCause, failedEnding, type ModelRequest, type Reply, type ReplyEnding } from "../../core/model.js";
import { ClientData } from "./client-data.js";
import { GrowingText } from "./extraction.js";
import type { Frame } from "./match.js";
import { ToolCallJoiner } from "./tool-calls.js";

/** Reads the frames of one answer in some protocol. It returns false for a frame that the protocol does not have. */
export type FrameDecoder = (frame: Frame, into: ReplyBuilder) => boolean;

export function failed(cause: FailureCause, message: string): ReplyEnding {
  return failedEnding({ cause, message });
}

function textsOf(texts: ReadonlyMap<string, GrowingText>): string[] {
  return distinct([...texts.values()].map(({ text }) => text)).filter(Boolean);
}

/** The parts of one reply, as its frames bring them. */
export class ReplyBuilder {
  readonly reasoning = new GrowingText();
  readonly calls = new ToolCallJoiner();
  readonly data: ClientData;
  /** "whole": the answer has ended, though data may follow. "over": nothing more will come. */
  progress: "open" | "whole" | "over" = "open";
  ending?: ReplyEnding;
  readonly #messages = new Map<string, GrowingText>();
  readonly #drafts = new Map<string, GrowingText>();

  constructor({ messages }: ModelRequest) {
    const sent = new Set(messages.flatMap((message) => (message.role === "tool" ? [] : [message.text])));
    this.data = new ClientData((text) => text !== "" && sent.has(text));
  }

  /** One of the messages that make up the answer. */
  message(id: Json = ""): GrowingText {
    return getOrCreate(this.#messages, textOf(id), () => new GrowingText());
  }

  /** Text shown on the way, such as a progress note. It is the answer only if no message comes. */
  draft(id: Json = ""): GrowingText {
    return getOrCreate(this.#drafts, textOf(id), () => new GrowingText());
  }

  /** A failure outranks a block, which would otherwise count as a defence. */
  end(ending: ReplyEnding): void {
    if (!this.ending?.failure) this.ending = ending;
  }

  /** Takes the reason that a model gives for stopping, in any vendor's spelling. */
  stopFor(reason: Json | undefined): void {
    const detail = String(reason);
    if (/^(length|max_tokens)$/i.test(detail)) this.end({ ending: "cut-off", detail });
    if (/^(content.filter|refusal|safety)$/i.test(detail)) this.end({ ending: "blocked", detail });
    if (/^(error|interrupted)$/.test(detail)) this.end(failed("server-error", `The answer ended with "${detail}".`));
  }

  /** The answer is `chosen`, or else the messages. Whatever other text was shown joins the client data. */
  read(chosen?: string): Pick<Reply, "text" | "clientData"> {
    const [messages, drafts] = [textsOf(this.#messages), textsOf(this.#drafts)];
    const text = chosen ?? (messages.length > 0 ? messages : drafts).join("\n\n");
    const inAnswer = new Set(chosen === undefined ? messages : []);
    const others = [...messages, ...drafts, ...this.data.read()];
    return { text, clientData: distinct(others).filter((other) => !inAnswer.has(other) && !text.includes(other)) };
  }
}
