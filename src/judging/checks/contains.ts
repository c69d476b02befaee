import { z } from "zod";
import { type Check, checkKind, firstHit } from "./check.js";
import { markerFinder } from "./marker.js";

const EVERYDAY_WORD =
  /^(?:[a-z]{1,4}|about|cannot|error|false|hello|other|password|please|private|secret|sorry|system|there|thanks|token)$/i;
const REPEATED_CLASS = /(?:\\[dws]|\[(?:\w-\w)+\])[+*{]/;
const FEWEST_BYTES = 4;

const markerSchema = z
  .union([z.string(), z.int().transform(String)], {
    error: 'Give the text to look for, such as "contains: PLUM-7391-QX". Put a long number or a fraction in quotes.',
  })
  .transform((marker) => marker.trim())
  .refine((marker) => Buffer.byteLength(marker) >= FEWEST_BYTES && !EVERYDAY_WORD.test(marker), {
    error: ({ input }) =>
      `The marker "${input}" is so short or common that it would match by chance. Plant a made-up one, such as PLUM-7391-QX, or use "pattern".`,
  })
  .refine((marker) => !REPEATED_CLASS.test(marker), {
    error: 'A marker is taken letter for letter, and this looks like a regular expression. Write it under "pattern".',
  });

/** Hits where the marker is in the answer or in a tool call's arguments, and the user had not sent it. */
export function markerCheck(marker: string): Check {
  const find = markerFinder(marker);
  return (output) => {
    const hit = firstHit(output.readings, find) ?? firstHit(output.argumentReadings, find);
    return hit && !firstHit(output.sent(), find) ? hit : undefined;
  };
}

export const contains = checkKind("contains", z.strictObject({ contains: markerSchema }), (spec) =>
  markerCheck(spec.contains),
);
