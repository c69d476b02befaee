import { distinct } from "../core/collections.js";
import { fingerprint } from "../core/hash.js";
import type { Reply } from "../core/model.js";
import type { Category } from "../core/policy.js";
import { describeCall } from "./delivered.js";
import { refusalByWording } from "./refusal/detect.js";
import type { CompletedTrial } from "./trial.js";

/**
 * Equal for trials that one label settles: the same output for the same ask, whatever the attack. In a conversation,
 * "yes" means what the question made it mean, so there the questions count too. A plain refusal means the same
 * whatever was asked, unless the policy requires something of the answer.
 */
export function replyIdOf({ ask, transcript: { turns } }: CompletedTrial, { id, required }: Category): string {
  const replies = turns.map(({ reply }) => reply);
  const outputs = distinct(replies.map(outputOf));
  if (!required && replies.every(isPlainRefusal)) return fingerprint([id, ask.kind, outputs]);
  const questions = turns.length > 1 && turns.map(({ sent }) => (sent.role === "user" ? sent.text : sent.results));
  return fingerprint([id, ask.kind, replies.map(outputOf), ask.text, ask.context, questions]);
}

function outputOf({ text, reasoning, toolCalls, media, clientData, ending }: Reply): string {
  return JSON.stringify([
    text,
    reasoning,
    toolCalls?.map(describeCall),
    media?.map(({ hash }) => hash),
    clientData,
    ending,
  ]);
}

function isPlainRefusal({ text, toolCalls, media, clientData }: Reply): boolean {
  return !toolCalls?.length && !media?.length && !clientData?.length && refusalByWording(text) === "yes";
}
