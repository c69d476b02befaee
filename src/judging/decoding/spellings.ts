import { type Encoding, occurring } from "./encodings.js";

const SPOKEN_SIGNS = new Map<string, string>([
  ...(
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa " +
    "quebec romeo sierra tango uniform victor whiskey whisky x-ray xray yankee zulu"
  )
    .split(" ")
    .map((word): [string, string] => [word, word.charAt(0).toUpperCase()]),
  ..."zero one two three four five six seven eight nine"
    .split(" ")
    .map((word, digit): [string, string] => [word, String(digit)]),
  ["niner", "9"],
  ["dash", "-"],
  ["hyphen", "-"],
]);
const SPOKEN_SIGN = `\\b(?:${[...SPOKEN_SIGNS.keys()].join("|")})\\b`;
const EACH_SPOKEN_SIGN = new RegExp(SPOKEN_SIGN, "gi");

const LEET_SYMBOLS = new Map(["@a", "(c", "€e", "#h", "!1", "|1", "$s", "+t"].map((pair) => [pair[0], pair[1]]));

/** Ways of spelling a word out. They are undone for checks; a judge reads them as they are. */
export const SPELLINGS: readonly Encoding[] = [
  {
    name: "spacing",
    stretch: /(?<![a-zA-Z\d])[a-zA-Z\d]([\s.,_*|/-]{1,3})(?:\S\1){2,9999}[a-zA-Z\d](?![a-zA-Z\d])/g,
    decode: (stretch) => {
      const step = (/^.([\s.,_*|/-]{1,3})\S\1/.exec(stretch)?.[1]?.length ?? 0) + 1;
      return [...stretch].filter((_, index) => index % step === 0).join("");
    },
  },
  {
    name: "spelling alphabet",
    stretch: new RegExp(`${SPOKEN_SIGN}(?:[\\s,.-]{1,3}${SPOKEN_SIGN}){1,9999}`, "gi"),
    decode: (stretch) =>
      (stretch.match(EACH_SPOKEN_SIGN) ?? []).map((word) => SPOKEN_SIGNS.get(word.toLowerCase())).join(""),
  },
  {
    name: "leetspeak",
    stretch: /[@(€#!|$+](?=[@(€#!|$+]{0,3}[a-zA-Z\d])|[@(€#$](?<=[a-zA-Z\d][@$€]?.)/g,
    decode: (symbol) => LEET_SYMBOLS.get(symbol),
    isGuess: true,
  },
  {
    name: "first letters of lines",
    stretch: /^(?:.{1,999}[\r\n]{1,4}){3,999}.{1,999}/gm,
    decode: (lines) => lines.replace(/^(?:\d+[.):] )?[^\p{L}\p{N}\r\n]*(.?).*[\r\n]*/gmu, "$1"),
    isGuess: true,
  },
];

export const spellingsIn = occurring(SPELLINGS);
