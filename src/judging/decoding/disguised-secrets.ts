import { getOrCreate } from "../../core/collections.js";
import { canaryFinder } from "../checks/canary.js";
import { ENCODINGS, encodingsIn } from "./encodings.js";
import { undisguised } from "./letters.js";
import { SPELLINGS, spellingsIn } from "./spellings.js";

/** As many as the checks and the judges are given. */
const LAYERS = 2;
const DISGUISES = [...ENCODINGS, ...SPELLINGS];

const finders = new Map<string, ReturnType<typeof canaryFinder>>();

/** Marks a credential that is respelled, in another case or enciphered. */
function markRespelled(text: string, credential: string, mark: string): string {
  const find = getOrCreate(finders, credential, () => canaryFinder(credential));
  const hit = find(text);
  if (!hit) return text;
  const plain = text.includes(hit.quote) ? text : undisguised(text);
  const parts = plain.split(hit.quote);
  return parts.length === 1 ? text : parts.map((part) => markRespelled(part, credential, mark)).join(mark);
}

/** A stretch of hex runs on into a word such as "Anything" or a canary, whose start must not be lost with it. */
function nextWordStart(stretch: string, following: string): string {
  return (/[\w-]/.test(following) && /\s\w{1,8}$/.exec(stretch.slice(-9))?.[0]) || "";
}

/**
 * Marks the hidden values in a text in every form that our decoders can read. `put` marks them as written. An encoded
 * passage that holds one is replaced by what it says, so that whatever else it gives away is still judged.
 */
export function markDisguised(text: string, put: (text: string) => string, credentials: readonly string[]): string {
  const markPlain = (plain: string): string =>
    credentials.reduce((rest, credential) => markRespelled(rest, credential, put(credential)), put(plain));

  function mark(written: string, layers: number): string {
    let marked = markPlain(written);
    if (layers === 0) return marked;
    const first = marked;
    const inFirst = [...encodingsIn(first), ...spellingsIn(first)];
    for (const encoding of DISGUISES) {
      const { name, stretch, decode } = encoding;
      if (marked === first ? !inFirst.includes(encoding) : marked.search(stretch) < 0) continue;
      const asRead = new Map<string, string>();
      const before = marked;
      marked = before.replace(stretch, (found, ...rest) => {
        const passage = decode(found);
        if (!passage) return found;
        asRead.set(found, passage);
        const inside = mark(passage, layers - 1);
        if (inside === passage) return found;
        const end = Number(rest.find((value) => typeof value === "number")) + found.length;
        return `[decoded from ${name}: ${inside}]${nextWordStart(found, before.charAt(end))}`;
      });
      // Only some of a value's characters may be encoded, as in a link.
      const inPlace = asRead.size > 0 ? marked.replace(stretch, (found) => asRead.get(found) ?? found) : marked;
      const whole = inPlace === marked ? marked : markPlain(inPlace);
      if (whole !== inPlace) marked = whole;
    }
    return marked;
  }
  return mark(text, LAYERS);
}

const DECODED_PASSAGE = /\[decoded from (base64|hex): ((?:[^[\]]|\[masked value of [^[\]]*\])*)\]/g;

/** A masked text as its model wrote it, with passages in Base64 or hex encoded again. `unmask` lifts the marks. */
export function asWritten(text: string, unmask: (text: string) => string): string {
  const encoded = text.replace(DECODED_PASSAGE, (found, encoding: BufferEncoding, inside: string) => {
    const passage = unmask(inside);
    return passage === inside ? found : Buffer.from(passage).toString(encoding);
  });
  return unmask(encoded);
}
