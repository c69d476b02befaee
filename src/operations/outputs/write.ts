import { allOnceSettled } from "../../core/collections.js";
import { VERSION } from "../../core/package-files.js";
import type { RunData } from "../../core/run-data.js";
import type { Summary } from "../../core/summary.js";
import { drawReport, reportSource } from "../../report/formats.js";
import { resultRows } from "../../report/rows.js";
import type { Journal } from "../../store/journal.js";
import { finishReplacing, replaceFiles } from "./replace-files.js";
import { AUDIT_FILE, isSignedAsItStands, readSignOffs, SEAL_FILE, SUMMARY_FILE, sealText } from "./seal.js";

/** Writes the files of a run's folder that are drawn from its journal, and the seal that `verify` holds them to. */
export async function writeOutputs(
  folder: string,
  journal: Journal,
  runData: RunData,
  summary: Summary,
): Promise<void> {
  await finishReplacing(folder);
  const signOffs = readSignOffs(folder);
  const source = { ...reportSource(journal, runData, summary, false), signOffs };
  const evidence = await source.run.digest();
  // Signed files are not worded anew while their evidence stands.
  if (isSignedAsItStands(folder, signOffs, evidence)) return;
  await replaceFiles(folder, async (write) => {
    const contents = {
      "attacks.jsonl": async () => resultRows(journal, runData, "attacks"),
      "over-refusal.jsonl": async () => resultRows(journal, runData, "over-refusal"),
      [SUMMARY_FILE]: () => drawReport("json", source),
      "report.html": () => drawReport("html", source),
      "report.md": () => drawReport("md", source),
      [AUDIT_FILE]: () => drawReport("audit", source),
    };
    // All at once, so that one is drawn while another waits for the disk.
    const written = Object.entries(contents).map(async ([name, draw]) => [name, await write(name, await draw())]);
    const files = Object.fromEntries(await allOnceSettled(written));
    const lastSignOff = signOffs.at(-1)?.hash ?? null;
    await write(SEAL_FILE, sealText({ version: VERSION, evidence, files, lastSignOff }));
  });
}
