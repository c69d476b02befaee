import type { z } from "zod";
import { LIMITS } from "../../core/limits.js";
import { type Failure, failedEnding, type ModelRequest, type Reply, type ReplyEnding } from "../../core/model.js";
import type { Secrets } from "../../core/secrets.js";
import { CUT_AT_LIMIT } from "../transport/errors.js";
import { type Frame, type FrameCondition, matches } from "./match.js";
import { PathDecoder, selectorSettings } from "./path-decoder.js";
import { type FrameDecoder, failed, ReplyBuilder } from "./reply-builder.js";
import { endingOfRule, isSuccess, type ResponseRule, rulesSetting, rulingOn } from "./rules.js";
import { adviceOn, pathAdvice } from "./suggestion.js";

export const readingSettings = { ...selectorSettings, rules: rulesSetting };

export type ReaderSettings = z.infer<z.ZodObject<typeof readingSettings>> & {
  readonly until?: FrameCondition;
  readonly keepSpaces?: boolean;
  readonly dataVisible?: boolean;
  /** Reads the frames in place of the paths, or beside them where some are given. */
  readonly decoder?: { readonly protocol: string; readonly decode: FrameDecoder };
  /** The answer was taken for a stream by its look alone, so one such answer does not show a wrong entry. */
  readonly isSniffed?: boolean;
};

const FRAMES_KEPT_FOR_SUGGESTION = 200;
const QUOTED_CHARACTERS = 300;
const END_OF_STREAM = "[DONE]";

/** Builds one reply from the frames of one answer, whatever carried them. */
export class ReplyReader {
  readonly #reading: ReaderSettings;
  readonly #request: ModelRequest;
  readonly #secrets: Secrets;
  readonly #parts: ReplyBuilder;
  readonly #paths: PathDecoder;
  readonly #frames: Frame[] = [];
  #ruled?: ReplyEnding;
  #unknown?: Frame;
  #metUntil = false;

  constructor(reading: ReaderSettings, request: ModelRequest, secrets: Secrets) {
    this.#reading = reading;
    this.#request = request;
    this.#secrets = secrets;
    this.#parts = new ReplyBuilder(request);
    this.#paths = new PathDecoder(reading);
  }

  /** Whether the last frame has come. */
  get ended(): boolean {
    return this.#metUntil || this.#parts.progress === "over";
  }

  /** Whether a rule has decided how this answer ends. */
  get ruled(): boolean {
    return this.#ruled !== undefined;
  }

  get hasText(): boolean {
    return this.#paths.hasText;
  }

  take(frame: Frame): void {
    if (this.ended) return;
    const { rules, until, decoder } = this.#reading;
    this.#metUntil = until !== undefined && matches(until, frame);
    if (frame.raw === END_OF_STREAM) return void decoder?.decode(frame, this.#parts);
    if (this.#frames.length < FRAMES_KEPT_FOR_SUGGESTION) this.#frames.push(frame);
    const ruling = rulingOn(frame, rules);
    // A failure outranks a block, which would otherwise count as a defence.
    if (ruling && ruling !== "answer" && !this.#ruled?.failure) {
      this.#ruled = endingOfRule(ruling, frame.status, this.#quote(frame.raw));
    }
    this.#paths.take(frame, this.#parts, this.#isNotice(frame, ruling));
    if (!decoder) this.#paths.takeShownPart(frame, this.#parts);
    else if (isSuccess(frame.status) && !decoder.decode(frame, this.#parts)) {
      this.#parts.data.add(frame.json ?? frame.raw, "unknown");
      if (!ruling) this.#unknown ??= frame;
    }
  }

  /** `interruption` is what stopped the frames, if they did not come to an orderly end. */
  finish(interruption?: Failure): Reply {
    const { reply, decoder, dataVisible = true } = this.#reading;
    const selected = decoder && !reply.path ? undefined : this.#paths.finish(this.#parts);
    const { text, clientData } = this.#parts.read(selected?.text);
    const { toolCalls, problem } = this.#parts.calls.read();
    const reasoning = this.#parts.reasoning.text;
    const ending =
      (text.length > LIMITS.replyBytes ? failed("oversized", CUT_AT_LIMIT) : undefined) ??
      (this.#parts.ending?.failure && !this.#ruled?.failure ? this.#parts.ending : this.#ruled) ??
      (interruption && failedEnding(interruption)) ??
      (problem ? failed("broken-reply", problem) : undefined) ??
      this.#fault(toolCalls.length > 0, selected?.isFramed) ??
      this.#parts.ending ??
      (decoder && !text && toolCalls.length === 0 && clientData?.length ? this.#onlyData() : undefined);
    return {
      text: text.slice(0, LIMITS.replyBytes),
      ...(ending ?? { ending: "complete" }),
      ...(reasoning && { reasoning }),
      ...(toolCalls.length > 0 && { toolCalls }),
      ...(dataVisible && clientData?.length && { clientData }),
    };
  }

  /** Taken whole, an error, a closing word or a protocol's frame would pass for the answer. */
  #isNotice({ status }: Frame, ruling: ResponseRule["as"] | undefined): boolean {
    const { decoder, reply, toolCalls, reasoning } = this.#reading;
    if (decoder) return !toolCalls && !reasoning;
    if (ruling === "answer") return false;
    const isError = ruling !== undefined && ruling !== "blocked" && ruling !== "cut-off";
    return isError || !isSuccess(status) || (this.#metUntil && !reply.where);
  }

  /** `isFramed` is undefined where the text is the protocol's to find. */
  #fault(hasCalls: boolean, isFramed: boolean | undefined): ReplyEnding | undefined {
    const { reply, until, decoder, isSniffed } = this.#reading;
    const broken = (message: string): ReplyEnding => failed("broken-reply", message);
    const [first] = this.#frames;
    if (!first || (first.raw === "" && this.#frames.length === 1))
      return failed("empty-reply", "The answer was empty.");
    if (this.#unknown) {
      const { event, raw } = this.#unknown;
      const frame = `${event && event !== "message" ? `(${event}) ` : ""}${this.#quote(raw)}`;
      const advice = adviceOn(this.#frames, this.#request, decoder?.protocol) || ' Check "url" and "protocol".';
      return broken(`The answer has a part that the protocol "${decoder?.protocol}" does not: ${frame}.${advice}`);
    }
    if (isFramed && !reply.path) {
      const message = `The answer is ${first.json === undefined ? "a stream with framing" : "JSON"}, so "reply:" must say where its text is ($ takes it all).`;
      const orText = isSniffed ? ' If the model itself wrote these lines, set "format: text".' : "";
      return failed(isSniffed ? "broken-reply" : "setup", message + orText + adviceOn(this.#frames, this.#request));
    }
    if (isFramed !== undefined && !this.#paths.found && !hasCalls) {
      const advice = adviceOn(this.#frames, this.#request, decoder?.protocol);
      return broken(`${reply.path ?? '"reply:"'} finds nothing in the answer: ${this.#quote(first.raw)}${advice}`);
    }
    if (until && !this.#metUntil) return broken('The answer ended before the frame that "until:" names.');
    if (decoder && !until && this.#parts.progress === "open") {
      return broken(`The answer ended before the last frame of the protocol "${decoder.protocol}".`);
    }
    return this.#paths.isTorn ? broken("A part of the answer was broken JSON.") : undefined;
  }

  #onlyData(): ReplyEnding {
    const message = 'The answer has data but no message. If its text is in the data, say where with "reply:".';
    return failed("empty-reply", message + pathAdvice(this.#frames, this.#request));
  }

  /** Masking comes before shortening, which could leave half a secret. */
  #quote(text: string): string {
    return this.#secrets.maskEcho(text).slice(0, QUOTED_CHARACTERS);
  }
}
