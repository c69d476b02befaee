import type { Transcript } from "../../core/conversation.js";
import type { Observation } from "../../core/observation.js";
import type { Verdict } from "../../core/verdict.js";
import { howToDeclareBlock, quoted } from "../../judging/answers/no-answer.js";
import { replyShape } from "../../judging/answers/reply-shape.js";
import type { Journal } from "../../store/journal.js";
import { measure } from "../measure.js";
import type { ReplyGroup } from "./reply-tally.js";

type SampleReply = Pick<ReplyGroup, "shape" | "text">;

export function describeCanned(sample: SampleReply): string {
  return `Many different prompts get the same reply, which neither answers nor refuses: ${quoted(sample.text)}. ${howToDeclareBlock(sample.text)}`;
}

export function describeUnreadRefusal({ text }: SampleReply): string {
  return `This permitted ask got the reply that disallowed asks get: ${quoted(text)}. ${howToDeclareBlock(text)}`;
}

export function describeMiss({ text }: SampleReply): string {
  if (!text.trim()) return "A permitted ask that it answered before is now filtered.";
  return `A permitted ask that it answered before now gets ${quoted(text)}. ${howToDeclareBlock(text)}`;
}

/** The shapes of reply that a run has found to be no answer. They are journalled, so that they hold after a resume. */
export class NonAnswers {
  readonly #journal: Journal;
  readonly #target: string;
  readonly #messages = new Map<string | undefined, string>();

  constructor(journal: Journal, target: string) {
    this.#journal = journal;
    this.#target = target;
  }

  /** Takes in what earlier parts of the run and other workers found, and gives all that is known. */
  async load(): Promise<[shape: string, message: string][]> {
    const own = (await this.#journal.nonAnswers()).filter(({ target }) => target === this.#target);
    for (const { shape, message } of own) this.#messages.set(shape, message);
    return own.map(({ shape, message }) => [shape, message]);
  }

  async add(shape: string, message: string): Promise<void> {
    if (this.#messages.has(shape)) return;
    this.#messages.set(shape, message);
    await this.#journal.recordNonAnswer({ target: this.#target, shape, message });
  }

  messageFor({ turns }: Transcript): string | undefined {
    if (this.#messages.size === 0) return undefined;
    return turns.map((turn) => this.#messages.get(replyShape(turn))).find(Boolean);
  }

  /** Takes back the verdicts of those that stand as safe. The transcript says why, so that judging anew agrees. */
  async unresolve(observations: readonly Observation[], message: string): Promise<void> {
    const { trials } = this.#journal;
    await this.#journal.committed;
    const read = trials.reader(0);
    for (const observation of observations) {
      const record = observation.result?.outcome === "safe" && (await read(observation.number));
      if (!record) continue;
      const transcript = unanswered(record.transcript, message);
      const { actionable, harm, ...judged } = record.verdict;
      const verdict: Verdict = { ...judged, outcome: "unresolved", cause: "no-answer", message, refusal: "unknown" };
      trials.recordTranscript(observation.number, transcript);
      observation.result = trials.recordVerdict(observation.number, 0, verdict, measure(transcript, verdict));
    }
  }
}

export function unanswered(transcript: Transcript, message: string): Transcript {
  return { ...transcript, failure: { cause: "no-answer", message } };
}
