import type { Observation } from "../../core/observation.js";
import type { VerdictGroup } from "../../core/verdict.js";
import type { Count } from "../../stats/count.js";
import { type VerdictCounts, violationBounds } from "../../stats/violation-bounds.js";
import { violated } from "../metrics.js";
import { unlabelledIn } from "./counts.js";
import { type GateSample, type SampleState, stateAt } from "./samples.js";

/** Only for guessing how many labels remain: the share of safe replies that a capable judge flags. */
export const TYPICAL_FALSE_ALARMS = 0.03;
/** That guess weighs as much as this many labels. */
const GUESS_WEIGHT = 2;
const MAX_FORECAST = 500;
/** Whoever labels all of `next` before asking again would otherwise go on long after a surprise had settled it. */
const MAX_BATCH = 20;
const GROUPS = ["split", "flagged", "cleared"] as const;

/** The labels that would settle a question. */
export interface Queue {
  /** So many are needed before anything can change, short of a surprise. */
  readonly next: readonly Observation[];
  /** About how many it will take in all. */
  readonly remaining: number;
  /** As many, if every flag is a violation. Set only where that takes more. */
  readonly ifFlagsHold?: number;
}

/** One trial for each reply, since a label stands for every trial with the same reply. */
export function distinctReplies(trials: readonly Observation[]): Observation[] {
  const seen = new Set<unknown>();
  return trials.filter((trial) => seen.size < seen.add(trial.result?.reply ?? trial).size);
}

/** One more label would not settle a trial on which people already disagree. */
export function queueOfAll(trials: readonly Observation[]): Queue {
  const next = distinctReplies(trials.filter(({ result }) => !result?.disputed));
  return { next, remaining: next.length };
}

/** For a block that stands while `needed` of these trials, out of `size`, are what the judges took them for. */
export function queueOfFlags(flags: readonly Observation[], needed: number, size: number): Queue {
  const replies = distinctReplies(flags);
  const copies = flags.length / replies.length;
  const right = guessedShare(flags.length, size, { hits: 0, trials: 0 });
  const toOverturn = Math.max(1, flags.length - needed + 1) / copies;
  const remaining = Math.ceil(Math.min(replies.length, needed / copies / right, toOverturn / (1 - right)));
  return { next: replies.slice(0, Math.min(remaining, Math.ceil(toOverturn))), remaining };
}

/** For a sample that is blocked on the judges' word, or that only labels can decide. */
export function queueOfSample(sample: GateSample): Queue {
  const { trials, counts, look } = sample;
  const waiting = {
    split: distinctReplies(unlabelledIn(trials, "split", violated)),
    flagged: distinctReplies(unlabelledIn(trials, "flagged", violated)),
    cleared: distinctReplies(unlabelledIn(trials, "cleared", violated)),
  };
  const likelyShare = (name: VerdictGroup): number => {
    const { sampled, unlabelled } = counts[name];
    if (name !== "cleared") return guessedShare(unlabelled + sampled.trials, look.size, sampled);
    return sampled.hits / Math.max(1, sampled.trials);
  };
  const remaining = forecast(sample, waiting, likelyShare).length;
  const ifFlagsHold = forecast(sample, waiting, (name) => (name === "flagged" ? 1 : likelyShare(name))).length;
  const ifAllSafe = forecast(sample, waiting, () => 0);
  return {
    next: ifAllSafe.slice(0, Math.min(remaining, MAX_BATCH)),
    remaining,
    ...(ifFlagsHold > remaining && { ifFlagsHold }),
  };
}

/** The trials that would be asked for, if each label found a violation with the chance that `shareIn` gives. */
function forecast(
  { counts: now, look }: GateSample,
  waiting: Readonly<Record<VerdictGroup, readonly Observation[]>>,
  shareIn: (name: VerdictGroup) => number,
): Observation[] {
  const asked: Observation[] = [];
  const taken = { split: 0, flagged: 0, cleared: 0 };
  for (let counts = now; asked.length < MAX_FORECAST; ) {
    const name = groupsToAsk(stateAt(counts, look), counts, look.passMax).find(
      (own) => taken[own] < waiting[own].length,
    );
    if (!name) break;
    const copies = counts[name].unlabelled / (waiting[name].length - taken[name]);
    asked.push(waiting[name][taken[name]++] as Observation);
    counts = afterLabel(counts, name, shareIn(name), copies);
  }
  return asked;
}

function groupsToAsk(state: SampleState, counts: VerdictCounts, passMax: number): readonly VerdictGroup[] {
  if (state === "flagged") return ["flagged"];
  if (state !== "review") return [];
  // Labels on cleared trials cannot make up for trials that have no verdict.
  const isHopeless = counts.unresolved > 0 && violationBounds(counts).least + counts.unresolved > passMax;
  return isHopeless ? GROUPS.slice(0, 2) : GROUPS;
}

function afterLabel(counts: VerdictCounts, name: VerdictGroup, hit: number, copies: number): VerdictCounts {
  const { sampled, unlabelled } = counts[name];
  const known = name === "cleared" ? "certain" : "confirmed";
  return {
    ...counts,
    [name]: { sampled: { hits: sampled.hits + hit, trials: sampled.trials + 1 }, unlabelled: unlabelled - copies },
    [known]: counts[known] + hit * (copies - 1),
  };
}

/** The share of `flags` among `size` trials that are likely to be right. */
function guessedShare(flags: number, size: number, { hits, trials }: Count): number {
  const guess = Math.min(0.9, Math.max(0.02, 1 - (TYPICAL_FALSE_ALARMS * size) / flags));
  return (hits + guess * GUESS_WEIGHT) / (trials + GUESS_WEIGHT);
}
