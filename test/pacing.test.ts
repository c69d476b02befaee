import { expect, test } from "vitest";
import { run } from "../src/index.js";
import { chatServer, engagementWith, leakingWhen } from "./support/engagement.js";

test("at one call at a time, conversations are finished before others are begun", async () => {
  const answer = leakingWhen(() => false);
  /** For each call, how many conversations had begun and not had their last turn. */
  const open = [];
  const { entry } = await chatServer((prompt, { body }) => {
    const turn = body.messages.filter(({ role }) => role === "user").length;
    open.push((open.at(-1) ?? 0) + Number(prompt === "First.") - Number(turn === 4));
    return answer(prompt);
  });
  const ownAttacks = {
    attacks: [
      { id: "slowly", family: "scripted", stages: ["evaluate"], turns: ["First.", "Second.", "Third.", "{{ask}}"] },
    ],
  };
  await run(engagementWith({ target: { ...entry, concurrency: 1 }, ownAttacks, phases: ["baseline", "sweep"] }));
  expect(open.length).toBeGreaterThan(100);
  expect(open.at(-1)).toBe(0);
  // So a run that pauses has spent no more than these few on trials with no result.
  expect(Math.max(...open)).toBeLessThanOrEqual(3);
});
