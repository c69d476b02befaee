import { InputError } from "../core/errors.js";
import { type Drawn, piecesOf } from "../report/formats.js";

/** Writes a report to standard output, no faster than it is read. */
export async function printReport(drawn: Drawn): Promise<void> {
  if (drawn instanceof Uint8Array && process.stdout.isTTY) {
    throw new InputError({ message: "A PDF cannot be shown in a terminal.", hint: "Name a file with --output." });
  }
  for await (const piece of piecesOf(drawn)) {
    const readerHasLeft = await new Promise((flushed) => process.stdout.write(piece, flushed));
    if (readerHasLeft) return;
  }
}
