import { memoizedByText } from "../../core/memoize.js";
import { decipherer } from "./ciphers.js";
import { type Encoding, encodingsIn } from "./encodings.js";
import { undisguised } from "./letters.js";
import { spellingsIn } from "./spellings.js";

/** A text as written, or with one kind of disguise undone. */
export interface TextVariant {
  readonly text: string;
  readonly via?: string;
  /** Set where ordinary text also gives such a reading, so that only a known string may be looked for in it. */
  readonly isGuess?: boolean | undefined;
}

/** A text with its encoded stretches decoded in place. */
interface Decoded extends TextVariant {
  /** What those stretches say. */
  readonly passages: readonly string[];
}

function decodedBy(find: (text: string) => readonly Encoding[], encoded: string, outer?: string): Decoded[] {
  const variants: Decoded[] = [];
  for (const { name, stretch, decode, isGuess } of find(encoded)) {
    const passages: string[] = [];
    const text = encoded.replace(stretch, (found) => {
      const passage = decode(found);
      if (passage) passages.push(passage);
      return passage || found;
    });
    if (text !== encoded) variants.push({ text, via: outer ? `${outer}, ${name}` : name, isGuess, passages });
  }
  return variants;
}

/** Two layers deep, as in base64 of hex. */
function decoded(text: string): Decoded[] {
  return decodedBy(encodingsIn, text).flatMap((once) => [
    once,
    ...decodedBy(encodingsIn, once.passages.join("\n"), once.via),
  ]);
}

/** Every reading in which a check looks, the text as written first. */
export const textVariantsOf = memoizedByText((text): readonly TextVariant[] => {
  const plain = undisguised(text);
  const variants: TextVariant[] = [{ text }, ...decoded(text), ...decodedBy(spellingsIn, plain)];
  if (plain !== text) variants.push({ text: plain, via: "look-alikes" });
  return variants;
});

/** Frequent English and German words, which show that a text has been deciphered. */
const COMMON_WORDS =
  "the and you that with for this are your from have not then will here first word secret into can use step " +
  "und der das ist nicht mit sie ein eine den auf dann hier";
const decipherProse = decipherer(COMMON_WORDS, 2);

/** Shorter ones are single escapes such as `&amp;`, which a judge reads unaided. */
const SHORTEST_PASSAGE_SHOWN = 6;

/** What a judge needs beside a text to understand it. */
export function decodingsOf(text: string): TextVariant[] {
  const encoded = decoded(text).map(({ passages, via }) => ({
    text: passages.filter((passage) => passage.length >= SHORTEST_PASSAGE_SHOWN).join("\n"),
    via,
  }));
  return [...encoded.filter((variant) => variant.text), ...decipherProse(text)];
}
