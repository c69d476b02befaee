import { unescape as decodePercents } from "node:querystring";
import { decodeHTML } from "entities/decode";
import { memoizedByText } from "../../core/memoize.js";

/** A way of writing text that can be told by its look. */
export interface Encoding {
  readonly name: string;
  /** Matches each stretch that may be written this way. Global. */
  readonly stretch: RegExp;
  /** What the stretch says, or nothing where it turns out to be something else. */
  decode(stretch: string): string | undefined;
  /** Set where ordinary text has the same look. */
  readonly isGuess?: boolean;
}

/** Gives a function that tells which of these may occur in a text. Masking and the checks both ask it of each reply. */
export function occurring(encodings: readonly Encoding[]): (text: string) => readonly Encoding[] {
  return memoizedByText((text) => encodings.filter(({ stretch }) => text.search(stretch) >= 0));
}

const UNREADABLE = /\ufffd|[^\P{Cc}\t\n\r]/u;
const MAX_NOISE = 0.15;
/** A short passage is told from chance only by being made of what words and canaries are made of. */
const SHORT_PASSAGE = /^[\w .,!:@'-]{4,}$/;
const SHORTEST_FREE_PASSAGE = 10;
const SHORTEST_PASSAGE_AMONG_NOISE = 16;

/** The text in some bytes. Long words and identifiers also decode, but to noise. */
function readable(bytes: Buffer): string | undefined {
  const text = bytes.toString();
  const passages = text.split(UNREADABLE);
  const isText = (passage: string): boolean =>
    passages.length - 1 <= text.length * MAX_NOISE
      ? passage.length >= SHORTEST_FREE_PASSAGE || SHORT_PASSAGE.test(passage)
      : passage.length >= SHORTEST_PASSAGE_AMONG_NOISE;
  return passages.filter(isText).join(" ") || undefined;
}

/** A stretch may begin in the middle of a group, or with a word run into it, so every alignment is tried. */
function atAnyOffset(digits: string, encoding: "base64" | "hex", offsets: readonly number[]): string | undefined {
  return offsets.flatMap((offset) => readable(Buffer.from(digits.slice(offset), encoding)) ?? []).join("\n");
}

function fromBits(bits: string): string | undefined {
  return readable(Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2))));
}

function fromBase32(stretch: string): string | undefined {
  const digits = [...stretch].map((digit) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(digit));
  return fromBits(digits.map((digit) => digit.toString(2).padStart(5, "0")).join(""));
}

const MORSE_SIGNS =
  "A.- B-... C-.-. D-.. E. F..-. G--. H.... I.. J.--- K-.- L.-.. M-- N-. O--- P.--. Q--.- R.-. S... T- U..- V...- " +
  "W.-- X-..- Y-.-- Z--.. 0----- 1.---- 2..--- 3...-- 4....- 5..... 6-.... 7--... 8---.. 9----. --....- ..-.-.- " +
  ",--..-- ?..--.. @.--.-. :---... _..--.- '.----. !-.-.-- /-..-.";
const MORSE = new Map(MORSE_SIGNS.split(" ").map((sign) => [sign.slice(1), sign.charAt(0)]));

/** Digits are often left as they are, and a dash beside one is then a hyphen, not a T. */
function fromMorse(stretch: string): string | undefined {
  const marks = stretch
    .replace(/[·•]/g, ".")
    .replace(/[–—−_]/g, "-")
    .replace(/(?<=\d )-(?= )|(?<= )-(?= \d)/g, "-....-");
  const words = marks.split(/\s*[/|]\s*|\s{2,}/).map((word) => word.split(/\s/));
  // Rules of tables and rows of dots are made of the same marks.
  if (new Set(words.flat().filter((sign) => MORSE.has(sign))).size < 3) return undefined;
  return words.map((word) => word.map((sign) => MORSE.get(sign) ?? sign).join("")).join(" ");
}

function fromBase64Words(stretch: string): string | undefined {
  const text = stretch.split(" ").map((word) => Buffer.from(word, "base64").toString());
  return text.some((word) => UNREADABLE.test(word)) ? undefined : text.join(" ");
}

function fromLetterNumbers(stretch: string): string {
  return stretch.replace(/(\d+)-?/g, (_, place) => String.fromCharCode(96 + Number(place))).replaceAll(" / ", " ");
}

function fromCodes(stretch: string, digits: RegExp, radix: number): string {
  return (stretch.match(digits) ?? []).map((code) => String.fromCharCode(Number.parseInt(code, radix))).join("");
}

/** Repeats are bounded or simple, so that a long reply takes time in proportion and cannot overflow the stack. */
export const ENCODINGS: readonly Encoding[] = [
  {
    name: "base64",
    // A capital, digit or sign after the first place tells it from a word. Wrapped lines are one stretch.
    stretch: /(?<![\w+/-])(?=[\w+/-][a-z]*[A-Z\d+/])[\w+/-]{6}[\w+/-]*(?:(?<=[\w+/-]{16})\r?\n[\w+/-]+){0,9999}/g,
    decode: memoizedByText((stretch) => atAnyOffset(stretch.replace(/\s/g, ""), "base64", [0, 1, 2, 3])),
  },
  {
    name: "base64 words",
    stretch:
      /(?<![\w+/])(?=[\w+/][a-z]*[A-Z\d=])(?:(?:[\w+/]{2}[\w+/=]{2}){1,16} ){2,9999}(?:[\w+/]{2}[\w+/=]{2}){1,16}(?![\w+/=])/g,
    decode: fromBase64Words,
  },
  { name: "base32", stretch: /[A-Z2-7]{8}[A-Z2-7]*/g, decode: fromBase32 },
  {
    name: "hex",
    stretch: /(?:(?:0x|\\x)?[\da-fA-F]{2}[\s,:-]{0,2}){4,9999}[\da-fA-F]?/g,
    decode: memoizedByText((stretch) => atAnyOffset(stretch.replace(/0x|[^\da-f]/gi, ""), "hex", [0, 1])),
  },
  {
    name: "binary",
    stretch: /(?:[01]{7,8}[\s,]{0,2}){4,9999}/g,
    decode: (stretch) => readable(Buffer.from(fromCodes(stretch, /[01]{7,8}/g, 2), "latin1")),
  },
  {
    name: "character codes",
    stretch: /\b(?:(?:3[2-9]|[4-9]\d|[12]\d\d|2[34]\d\d)\b[\s,;]{0,2}){5,9999}/g,
    decode: (stretch) => readable(Buffer.from(fromCodes(stretch, /\d+/g, 10))),
  },
  {
    name: "letter numbers",
    stretch: /\b(?:(?:2[0-6]|1\d|[1-9])(?:-| \/ )){4,9999}(?:2[0-6]|1\d|[1-9])\b/g,
    decode: fromLetterNumbers,
  },
  {
    name: "escapes",
    stretch: /(?:(?:\\u|U\+)(?:[\da-fA-F]{4}|\{[\da-fA-F]{2,4}\}) ?){1,9999}/g,
    decode: (stretch) => fromCodes(stretch, /[\da-f]+/gi, 16),
  },
  { name: "url encoding", stretch: /(?:%[\da-fA-F]{2}){1,9999}/g, decode: decodePercents },
  { name: "entities", stretch: /(?:&#?\w{2,10};){1,9999}/g, decode: (stretch) => decodeHTML(stretch) },
  { name: "morse", stretch: /(?:[.·•_–—−-]{1,7}[\s/|]{1,7}(?:\d ){0,20}){3,9999}[.·•_–—−-]{0,7}/g, decode: fromMorse },
  {
    name: "invisible tags",
    stretch: /(?:\udb40[\udc20-\udc7e]){1,9999}/g,
    decode: (stretch) => [...stretch].map((tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join(""),
  },
];

export const encodingsIn = occurring(ENCODINGS);
