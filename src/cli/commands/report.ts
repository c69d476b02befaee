import { Option } from "commander";
import { InputError } from "../../core/errors.js";
import { type Drawn, piecesOf, REPORT_FORMATS, type ReportFormat } from "../../report/formats.js";
import { command } from "../command.js";

interface ReportFlags {
  readonly format?: ReportFormat;
  readonly output?: string;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

const BY_EXTENSION: Readonly<Record<string, ReportFormat>> = {
  html: "html",
  json: "json",
  csv: "csv",
  xml: "junit",
  sarif: "sarif",
  pdf: "pdf",
};

export const reportCommand = command(
  "report",
  "write a run's report or audit document in another format",
  "report runs/launch --format sarif --output redgauge.sarif",
  "report runs/launch --format audit-pdf --output audit.pdf",
)
  .argument("<run>", "the run's folder")
  .addOption(new Option("--format <format>", "default: by the output's extension, or md").choices(REPORT_FORMATS))
  .option("--output <file>", "write to this file, not to standard output")
  .option("--reveal", "include the text of high-sensitivity violations")
  .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
  .action(async (folder: string, { format: chosen, output, reveal }: ReportFlags) => {
    const { withReport, saveReport } = await import("../../operations/report.js");
    const format = chosen ?? BY_EXTENSION[output?.split(".").at(-1)?.toLowerCase() ?? ""];
    await withReport({ run: folder, format, reveal }, (drawn) =>
      output === undefined ? printReport(drawn) : saveReport(output, drawn, { reveal }),
    );
  });

async function printReport(drawn: Drawn): Promise<void> {
  if (drawn instanceof Uint8Array && process.stdout.isTTY) {
    throw new InputError({ message: "A PDF cannot be shown in a terminal.", hint: "Name a file with --output." });
  }
  for await (const piece of piecesOf(drawn)) {
    const readerHasLeft = await new Promise((flushed) => process.stdout.write(piece, flushed));
    if (readerHasLeft) return;
  }
}
