import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ProgressDisplay } from "./progress.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The plain lines of a round of 100 trials, each of which ends `gapMs(done)` after the one before. */
function linesOf(trials, gapMs) {
  const lines = [];
  const display = new ProgressDisplay({ isTTY: false, write: (line) => lines.push(line) });
  for (let done = 0; done <= trials; done++) {
    if (done > 0) vi.advanceTimersByTime(gapMs(done));
    display.show({ round: "baseline", done, total: 100, calls: done });
  }
  return lines;
}

test("the wait for the first trial is no part of the time left", () => {
  const lines = linesOf(10, (done) => (done === 1 ? 600_000 : 20_000));
  expect(lines[1]).toBe("baseline: 1/100 trials, 1 calls so far\n");
  expect(lines[10]).toBe("baseline: 10/100 trials, 10 calls so far, 30 min left\n");
});

test("no time is named while the pace is still rising", () => {
  expect(linesOf(64, (done) => 200_000 / done).join("")).not.toContain("left");
});
