import type * as z from "zod";
import { answerSchemaOf } from "../../core/answers.js";
import { userMessage } from "../../core/conversation.js";
import type { ModelSpec, Reply } from "../../core/model.js";
import type { Drafting } from "../../engagement/drafting.js";
import { Budget } from "../../runner/budget.js";
import { systemPrompt } from "../../runner/dialogue.js";
import { Halt, onAbort, Paused } from "../../runner/halt.js";
import { Lines } from "../../runner/lines.js";

export interface Request<Answer> {
  readonly task: string;
  readonly briefing: object;
  readonly shape: z.ZodType<Answer>;
}

/** The answer, or why there is none. */
export type Outcome<Answer> = { readonly answer: Answer } | { readonly problem: string };
export type Consult = <Answer>(model: ModelSpec, request: Request<Answer>) => Promise<Outcome<Answer>>;

export interface Sitting {
  /** Retries included. */
  readonly calls: number;
  /** Why the work ended early: the budget, a model that cannot be used, or an interruption. */
  readonly stopped?: string;
}

const ATTEMPTS = 2;
const FENCED = /```(?:json)?(.*)```/is;

function answerIn<Answer>({ text, ending }: Reply, shape: z.ZodType<Answer>): Outcome<Answer> {
  const json = text.trimStart().startsWith("{") ? text : (FENCED.exec(text)?.[1] ?? text);
  try {
    return { answer: shape.parse(JSON.parse(json)) };
  } catch {
    return {
      problem: ending === "cut-off" ? "was cut off at its token limit" : "did not answer in the form asked for",
    };
  }
}

function consultOver(lines: Lines): Consult {
  return async (model, { task, briefing, shape }) => {
    const schema = answerSchemaOf(shape);
    const system = systemPrompt(model.system, task);
    for (let attempt = 1; ; attempt++) {
      const mend = attempt > 1 ? "\n\nAnswer briefly, with the JSON object alone." : "";
      const question = JSON.stringify(briefing) + mend;
      const prompt =
        model.memory === "history"
          ? { system, messages: [userMessage(question)] }
          : { messages: [userMessage(`${system}\n\n${question}`)] };
      const request = { ...prompt, schema };
      const reply = await lines.to(model).call({ trial: 0, key: "", request, earlierAttempts: 0 });
      if (reply.failure) return { problem: `failed (${reply.failure.cause}): ${reply.failure.message}` };
      if (reply.ending === "blocked") return { problem: "was blocked by its provider" };
      const outcome = answerIn(reply, shape);
      if ("answer" in outcome || attempt === ATTEMPTS) return outcome;
    }
  };
}

/** Does `work` with the runner's pacing, retries and budget. A pause ends it quietly, so that it keeps what it has. */
export async function withModels(
  { attacker, judge, budget: limits, surroundings }: Drafting,
  signal: AbortSignal | undefined,
  work: (consult: Consult, callsSoFar: () => number) => Promise<void>,
): Promise<Sitting> {
  const halt = new Halt();
  const budget = new Budget(limits, []);
  const unjournalled = { record: async (): Promise<void> => {}, answerers: async (): Promise<[]> => [] };
  const cast = { targets: [], judges: judge ? [judge] : [], attackers: { attacker }, surroundings };
  const lines = await Lines.open(cast, { calls: unjournalled, budget, halt });
  const stopListening = onAbort(signal, () => halt.now(new Paused("Drafting was interrupted.")));
  try {
    await work(consultOver(lines), () => budget.calls);
    return { calls: budget.calls };
  } catch (error) {
    if (!(error instanceof Paused)) throw error;
    return { calls: budget.calls, stopped: surroundings.secrets.mask(error.message) };
  } finally {
    stopListening();
    await lines.close();
  }
}
