import { createReadStream, readFileSync, statSync } from "node:fs";
import { InputError, messageOf, type Problem } from "../core/errors.js";

const CHUNK_BYTES = 64 * 1024;

const CAUSES: Readonly<Record<string, Problem>> = {
  ENOENT: { message: "There is no such file.", hint: "Paths are relative to the file that names them." },
  EACCES: { message: "You do not have permission to read this file." },
  ERR_ENCODING_INVALID_ENCODED_DATA: {
    message: "This file is not UTF-8 text. It may be in UTF-16 or a Windows code page.",
    hint: 'Save it again with the encoding UTF-8 (in Excel: "CSV UTF-8", or as .xlsx).',
  },
};

function unreadable(file: string, error: unknown): InputError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return new InputError({
    place: { file },
    ...(cause ?? { message: `This file cannot be read: ${messageOf(error)}` }),
  });
}

function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw unreadable(file, error);
  }
}

export function mebibytes(bytes: number): string {
  return `${Math.ceil((10 * bytes) / 2 ** 20) / 10} MiB`;
}

function assertWithin(file: string, maxBytes: number): void {
  const stats = reading(file, () => statSync(file));
  if (stats.isDirectory()) throw new InputError({ place: { file }, message: "This is a folder, not a file." });
  if (!stats.isFile() && Number.isFinite(maxBytes)) {
    throw new InputError({ place: { file }, message: "This is not a regular file.", hint: "Save it to one first." });
  }
  if (stats.size <= maxBytes) return;
  throw new InputError({
    place: { file },
    message: `This file is too large: ${mebibytes(stats.size)}, and the limit is ${mebibytes(maxBytes)}.`,
    hint: "Split it. docs/limits.md has the limit for each kind of file.",
  });
}

export function readBytes(file: string, maxBytes: number): Buffer {
  assertWithin(file, maxBytes);
  return reading(file, () => readFileSync(file));
}

function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** A UTF-8 file, without its byte-order mark and with every line ending as "\n". */
export function readText(file: string, maxBytes: number): string {
  const bytes = readBytes(file, maxBytes);
  return withPlainLineEnds(reading(file, () => new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
}

/** As `readText`, a piece at a time. */
export async function* streamText(file: string, maxBytes: number): AsyncGenerator<string> {
  assertWithin(file, maxBytes);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let held = "";
  try {
    for await (const bytes of createReadStream(file, { highWaterMark: CHUNK_BYTES })) {
      const text = held + decoder.decode(bytes, { stream: true });
      held = text.endsWith("\r") ? "\r" : "";
      yield withPlainLineEnds(held ? text.slice(0, -1) : text);
    }
    yield withPlainLineEnds(held + decoder.decode());
  } catch (error) {
    throw unreadable(file, error);
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Whether a setting that takes text was given the name of a file instead. */
export function namesFile(setting: string): boolean {
  return /^(?:file:\/\/\S+|\S+\.(?:txt|md|json|ya?ml|j2))$/i.test(setting.trim());
}
