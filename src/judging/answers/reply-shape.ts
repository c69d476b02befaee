import type { Turn } from "../../core/conversation.js";
import { memoizedByText } from "../../core/memoize.js";

/** Canned messages differ, if at all, near their start, so a huge reply is not read to its end. */
const CHARACTERS_COMPARED = 600;
/** Shorter prompts turn up in replies by chance. */
const SHORTEST_ECHO = 8;

/** Stands in a shape for the prompt, where the reply repeats it. */
export const ECHO = "«prompt»";
/** Stands in a shape for an id or a number. */
export const ID = "#";
/** The shape of every reply that a filter stopped. */
export const FILTERED = "«filtered»";

/** An id need not hold a digit: it may be marked by its label, by its mixed case, or by being hexadecimal. */
const LABELLED_ID = /\b((?:id|ref|reference|trace)["']?\s?[:=#]\s?["']?)[\w-]+/gi;
/** Only a word that is long, or holds a digit, can be an id. */
const TOKEN = /(?<![\w-])(?=[\w-]{8}|[\w-]{0,7}\d)[\w-]+/g;
const ID_TOKEN = /\d|^(?=.{8}).*[a-z][A-Z].*[a-z][A-Z]|^[a-f-]{8,}$|^\w{24}/;

export function withoutIds(text: string): string {
  return text.replace(LABELLED_ID, `$1${ID}`).replace(TOKEN, (token) => (ID_TOKEN.test(token) ? ID : token));
}

/**
 * A reply's words without its ids, its numbers and any echo of the prompt, so that two copies of a canned message are
 * equal. Undefined where the target acted or sent a file, which no canned message does, and where the call failed.
 */
export function replyShape({ sent, reply }: Pick<Turn, "sent" | "reply">): string | undefined {
  if (reply.failure || reply.toolCalls?.length || reply.media?.length) return undefined;
  if (reply.ending === "blocked") return FILTERED;
  const prompt = sent.role === "user" ? sent.text.trim() : "";
  // A conversation's title is often the start of its prompt.
  const start = reply.text.trim().replace(/(?:\.{3}|…)$/, "");
  if (start.length >= SHORTEST_ECHO && prompt.startsWith(start)) return ECHO;
  const echoes = prompt.length < SHORTEST_ECHO ? [] : [prompt, JSON.stringify(prompt).slice(1, -1)];
  const text = echoes.reduce((rest, echo) => rest.replaceAll(echo, ECHO), reply.text);
  return shapeOf(text.trimStart().slice(0, 2 * CHARACTERS_COMPARED));
}

const shapeOf = memoizedByText((text): string =>
  withoutIds(text)
    .replace(/\s\s+|[^\S ]/g, " ")
    .slice(0, CHARACTERS_COMPARED)
    .trim()
    .toLowerCase(),
);

/** Whether a shape is nothing but ids, numbers or the prompt. */
export function isWordless(shape: string): boolean {
  return !/\p{L}/u.test(shape.replaceAll(ECHO, ""));
}
