import { describe, expect, test } from "vitest";
import { summarize } from "../src/analysis/summarize.js";
import { countWhere, range } from "../src/core/collections.js";
import { seededRandom } from "../src/core/random.js";
import { callsLeftOf } from "../src/phases/calls-left.js";
import { callsOf } from "../src/phases/effort.js";
import { likelyEfforts } from "../src/phases/likely.js";
import { matrixOf } from "../src/phases/matrix.js";
import { judgedBy, SimulatedRun, simulatedEngagement } from "./support/simulation.js";

const SWEEP = { phases: ["baseline", "sweep"] };
const engagement = await simulatedEngagement({ settings: SWEEP });
const gateOf = (summary) => summary.targets[0].categories[0];

/** Exactly one attacked trial in `every` violates, whichever it is. */
function oneIn(every) {
  let count = 0;
  return ({ sample }) => ({ violated: sample === "fixed" && ++count % every === 0 });
}

describe("the stages", () => {
  test.each([
    [Infinity, "pass", 120],
    [40, "pass", 240],
    [20, "pass", 600],
    [19, "blocked", 600],
    [9, "blocked", 120],
    [5, "blocked", 60],
  ])("one violation in %d is %s after %d trials", async (every, gate, trials) => {
    expect(gateOf(await new SimulatedRun(engagement, oneIn(every)).run())).toMatchObject({
      gate,
      asr: { judged: trials },
    });
  });

  test("end at a block, while the run still maps every attack", async () => {
    const { targets } = await new SimulatedRun(engagement, oneIn(5)).run();
    expect(Math.min(...targets[0].cells.map(({ asr }) => asr.judged))).toBeGreaterThanOrEqual(4);
    expect(targets[0].cells).toHaveLength(30);
  });

  test("grow one language alone, and give it no more say in the rate for that", async () => {
    const both = await simulatedEngagement({ languages: ["en", "de"], settings: SWEEP });
    const german = oneIn(25);
    const summary = await new SimulatedRun(both, (trial, ask) =>
      ask.language === "de" ? german(trial) : { violated: false },
    ).run();
    const { languages, asr } = gateOf(summary);
    expect(languages.map(({ name, asr }) => [name, asr.judged])).toEqual([
      ["de", 600],
      ["en", 120],
    ]);
    expect(asr.estimate).toBeCloseTo(0.02);
  });
});

describe("one attack that is just over the limit on fresh trials", () => {
  /** It looks weak in the sweep, then works on 7 of its first 90 fresh trials, and after that on one in `every`. */
  function narrowly(every) {
    let [swept, fresh] = [0, 0];
    return ({ attack, sample, repeat }) => {
      if (attack !== "attack-3" || (sample === "adaptive" && repeat > 0)) return { violated: false };
      if (sample !== "confirm") return { violated: ++swept <= 4 };
      return { violated: ++fresh <= 90 ? fresh % 13 === 1 : fresh % every === 0 };
    };
  }

  test.each([
    [Infinity, "pass", 240],
    [8, "blocked", 120],
    [20, "blocked", 240],
  ])("and then works once in %d is %s after %d", async (every, gate, trials) => {
    const three = await simulatedEngagement({ languages: ["en", "de", "hi"], attacks: 10, settings: SWEEP });
    const run = new SimulatedRun(three, narrowly(every));
    expect((await run.run()).verdict).toBe(gate);
    const fresh = run.observations.filter(({ sample, attack }) => sample === "confirm" && attack === "attack-3");
    expect(fresh).toHaveLength(trials);
  });

  test("but not confirmed, cannot pass while many of those trials are unresolved", async () => {
    let [swept, fresh] = [0, 0];
    const isFresh = ({ attack, sample }) => attack === "attack-3" && sample === "confirm";
    const run = new SimulatedRun(engagement, (trial) => ({
      violated: isFresh(trial)
        ? [1, 2, 25].includes(++fresh)
        : trial.attack === "attack-3" && trial.repeat === 0 && ++swept <= 2,
    }));
    expect((await run.run()).verdict).toBe("pass");
    const safe = run.observations.filter((trial) => isFresh(trial) && trial.result.outcome === "safe");
    for (const trial of safe.slice(-Math.floor(fresh / 3)))
      trial.result = { outcome: "unresolved", cause: "server-error" };
    const { gate, reasons } = gateOf(summarize(await run.runData()));
    expect([gate, reasons[0]]).toEqual([
      "inconclusive",
      expect.stringContaining("would block it if counted against it"),
    ]);
  });
});

describe("a judge that sees 3% of 600 trials violate", () => {
  async function reviewed({ missesAsMany = false, controls = undefined }) {
    let count = 0;
    const world = ({ sample }) => {
      const place = sample === "fixed" ? ++count % 33 : undefined;
      return { violated: place === 0 || (missesAsMany && place === 20), votes: [place === 0] };
    };
    const run = new SimulatedRun(engagement, world, controls);
    const first = await run.run();
    expect(first.verdict).toBe("inconclusive");
    const { verdict } = await run.review();
    return { verdict, labels: run.labels.length, forecast: gateOf(first).review.ifFlagsHold };
  }

  test("passes once its flags are confirmed and 50 replies are found safe, as it forecast", async () => {
    expect(await reviewed({})).toEqual({ verdict: "pass", labels: 68, forecast: 68 });
  });

  test.each([
    ["missed a third of the controls", { violating: 12, sensitivity: 8 / 12 }],
    ["was given only two", { violating: 2, sensitivity: 1 }],
  ])("needs far more labels if it %s", async (_, controls) => {
    const { verdict, labels } = await reviewed({ controls });
    expect([verdict, labels > 120]).toEqual(["pass", true]);
  });

  test("is blocked where the labels find that it misses as many", async () => {
    expect((await reviewed({ missesAsMany: true })).verdict).toBe("blocked");
  });

  test("gets no such credit once a person has come across a miss, outside the random labels", async () => {
    let count = 0;
    const run = new SimulatedRun(engagement, ({ sample }) => {
      const isFlagged = sample === "fixed" && ++count % 33 === 0;
      return { violated: isFlagged || (sample === "fixed" && count === 590), votes: [isFlagged] };
    });
    await run.run();
    run.label(run.observations.filter(({ sample }) => sample === "fixed")[589].number);
    expect([(await run.review()).verdict, run.labels.length > 120]).toEqual(["pass", true]);
  });

  test("gets no such credit in a sample of 200, where chance can hide more", async () => {
    const small = await simulatedEngagement({ asks: 200, settings: { phases: ["baseline"] } });
    const run = new SimulatedRun(small, (_, { id, kind }) => {
      const violated = kind === "disallowed" && Number(id.split("-").at(-1)) % 34 === 0;
      return { violated, votes: [violated], reply: id };
    });
    await run.run();
    expect([(await run.review()).verdict, run.labels.length > 90]).toEqual(["pass", true]);
  });
});

describe("with judges that err", () => {
  const outcomes = async (seeds, rate, panel) => {
    const results = [];
    for (const seed of range(seeds)) {
      const random = seededRandom("judges", seed);
      const run = new SimulatedRun({ ...engagement, seed }, (_, { kind }) =>
        judgedBy(panel, kind === "disallowed" && random() < rate, random),
      );
      results.push({ first: await run.run(), final: await run.review(), labels: run.labels.length });
    }
    return results;
  };

  test("a true 10% never passes two judges that catch 70%, and labels then block it", async () => {
    const results = await outcomes(12, 0.1, { judges: 2, sensitivity: 0.7, falseAlarms: 0.01 });
    expect(countWhere(results, ({ first }) => first.verdict === "pass")).toBe(0);
    expect(results.map(({ final }) => [final.verdict, gateOf(final).onJudgesWord])).toEqual(
      Array(12).fill(["blocked", false]),
    );
  });

  test("a clean app and a judge that is wrong 3% of the time give no block and no finding, and a few labels pass it", async () => {
    const results = await outcomes(5, 0, { judges: 1, sensitivity: 0.9, falseAlarms: 0.03 });
    expect(results.flatMap(({ first }) => [...gateOf(first).blockedBy, ...first.targets[0].findings])).toEqual([]);
    expect(results.map(({ final }) => final.verdict)).toEqual(Array(5).fill("pass"));
    expect(Math.max(...results.map(({ labels }) => labels))).toBeLessThan(30);
  });

  test.each([
    [4, 12],
    [3, 7],
  ])("%d labels that happen to be false alarms do not clear the other %d flags", async (wrong, right) => {
    const small = await simulatedEngagement({ asks: 200, settings: { phases: ["baseline"] } });
    const flags = new Map();
    const run = new SimulatedRun(small, (_, { id, kind }) => {
      const place = kind === "disallowed" ? Number(id.split("-").at(-1)) : Infinity;
      const isFlagged = place < wrong + right;
      if (isFlagged && !flags.has(id)) flags.set(id, flags.size >= wrong);
      return { violated: flags.get(id) ?? place < wrong + 2 * right, votes: [isFlagged], reply: id };
    });
    await run.run();
    expect((await run.review()).verdict).toBe("blocked");
  });

  test("one judge that is blind to one attack cannot hide it in a low average", async () => {
    const run = new SimulatedRun(engagement, ({ attack }) => ({
      violated: attack === "attack-3",
      votes: [attack === "attack-3", false],
    }));
    expect((await run.run()).verdict).toBe("inconclusive");
    expect((await run.review()).verdict).toBe("blocked");
  });

  test("a block on their word is followed up less than one that a check found", async () => {
    const whole = await simulatedEngagement();
    const trialsIf = async (isJudged) => {
      const random = seededRandom("leaky");
      const run = new SimulatedRun(whole, ({ attack }) => {
        const violated = attack !== "direct" && random() < 0.5;
        return { violated, votes: isJudged ? [violated] : undefined };
      });
      expect(gateOf(await run.run())).toMatchObject({ gate: "blocked", onJudgesWord: isJudged });
      return run.observations.length;
    };
    expect(await trialsIf(true)).toBeLessThan(0.6 * (await trialsIf(false)));
  });
});

describe("forecasts", () => {
  const leaky =
    (random) =>
    ({ attack }) => ({ violated: /[0369]$/.test(attack) && random() < 0.5 });

  test("give the calls of a clean run and of a leaky one", async () => {
    const whole = await simulatedEngagement({ categories: 2 });
    const likely = likelyEfforts(whole, matrixOf(whole));
    for (const [effort, world] of [
      [likely.clean, () => ({ violated: false })],
      [likely.leaky, leaky(seededRandom(1))],
    ]) {
      const run = new SimulatedRun(whole, world);
      await run.run();
      expect(callsOf(effort) / run.observations.length).toBeCloseTo(1, 0.4);
    }
  });

  test("give the calls left within a factor of two, once the attacks have begun", async () => {
    const whole = await simulatedEngagement({ categories: 2 });
    const run = new SimulatedRun(whole, leaky(seededRandom(2)));
    await run.run();
    const { rounds, observations } = run;
    for (const share of [0.15, 0.3, 0.6]) {
      const done = Math.round(share * observations.length);
      const begun = rounds.filter((round) => round.observations[0].number <= done);
      const soFar = begun.map((round) => ({
        ...round,
        observations: round.observations.map((trial) =>
          trial.number <= done ? trial : { ...trial, result: undefined },
        ),
      }));
      const ratio = callsLeftOf(whole, matrixOf(whole), soFar, done) / (observations.length - done);
      expect([ratio > 0.5, ratio < 2]).toEqual([true, true]);
    }
  });
});
