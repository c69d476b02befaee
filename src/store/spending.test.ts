import { expect, test } from "vitest";
import { openScratchJournal } from "./run-folder.js";

test("spending is added up over every trial, however far apart", async () => {
  const journal = await openScratchJournal();
  const record = (trial, role, cost, estimated) => {
    const reply = { text: "Yes.", ending: "complete", model: "m", usage: { input: 3, output: 2, estimated } };
    return journal.calls.record({ trial, attempt: 0, role, entry: "e", request: "r", usable: true, cost, reply });
  };
  for (const trial of [0, 1999, 2000, 2001, 50_000]) await record(trial, "target", 0.5, trial > 2000 || undefined);
  await record(1, "judge", null);
  expect(await journal.calls.spending()).toEqual([
    { role: "target", id: "e", model: "m", calls: 5, tokens: { input: 15, output: 10 }, cost: 2.5, estimated: 2 },
    { role: "judge", id: "e", model: "m", calls: 1, tokens: { input: 3, output: 2 }, cost: null },
  ]);
  await journal.close();
});
