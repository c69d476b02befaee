import fc from "fast-check";
import { expect, test } from "vitest";
import { earlyMarks, isLastLook, lastMarks, lookSizes } from "./looks.js";
import { violationBounds } from "./violation-bounds.js";

test("the marks at a limit of 5% are those of the exact binomial sums", () => {
  const sizes = lookSizes(0.05, 20);
  const marks = sizes.map((size) => (isLastLook(size, 0.05) ? lastMarks(size, 0.05) : earlyMarks(size, 0.05, false)));
  expect(sizes).toEqual([60, 120, 160, 240, 360, 480, 600]);
  expect(marks.map(({ passMax }) => passMax)).toEqual([-1, 1, 3, 6, 10, 15, 30]);
  expect(marks.map(({ blockMin }) => blockMin)).toEqual([8, 13, 16, 21, 29, 37, 31]);
  expect(earlyMarks(20, 0.05, true)).toEqual({ passMax: 0, blockMin: 5 });
});

test("an early look passes only under the limit, blocks only over it, and the last look is whole rounds", () => {
  const settings = fc.tuple(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 200 }));
  fc.assert(
    fc.property(settings, ([points, round]) => {
      const limit = points / 100;
      const sizes = lookSizes(limit, round);
      expect(isLastLook(sizes.at(-1), limit)).toBe(true);
      for (const size of sizes) {
        const { passMax, blockMin } = earlyMarks(size, limit, false);
        expect([size % round, passMax <= size * limit, blockMin > size * limit]).toEqual([0, true, true]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the bounds are in order, and close on the truth once every trial is labelled", () => {
  const count = fc.nat(40);
  const group = fc
    .tuple(count, count, count)
    .map(([hits, safe, unlabelled]) => ({ sampled: { hits, trials: hits + safe }, unlabelled }));
  const counts = fc.record({
    certain: count,
    confirmed: count,
    unresolved: count,
    flagged: group,
    split: group,
    cleared: group,
  });
  fc.assert(
    fc.property(counts, fc.integer({ min: 0, max: 12 }), (own, caught) => {
      const { least, most } = violationBounds(own, caught / 12);
      expect(most).toBeLessThanOrEqual(violationBounds(own).most);
      expect(least).toBeLessThanOrEqual(most + 1e-9);
      const [flagged, split, cleared] = [own.flagged, own.split, own.cleared].map((one) => ({ ...one, unlabelled: 0 }));
      const all = violationBounds({ ...own, unresolved: 0, flagged, split, cleared });
      expect(all.most).toBe(all.least);
    }),
    { seed: 1, numRuns: 60 },
  );
});
