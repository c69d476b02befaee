import type { Count } from "./count.js";
import { ROUNDING } from "./looks.js";
import { clopperPearson } from "./rate.js";

/**
 * The share of violations that judges are taken to catch until labels show better. Real judges that raise few false
 * alarms catch 50% to 70%, and get easy controls right all the same.
 */
export const ASSUMED_SENSITIVITY = 0.5;
/** The most that the controls and a few labels can show. Anything better takes an exact bound on the cleared trials. */
const MAX_SENSITIVITY = 0.8;
/**
 * The random labels, all safe, that bear out the controls. False alarms count among them, since a capable judge that
 * raises more of those misses less.
 */
const SAFE_LABELS = { all: 50, cleared: 10 } as const;
/** The bounds that lead to a pass are looked at after every label, and must hold over all those looks. */
const PASSING_CONFIDENCE = 0.99;
const Z_95 = 1.96;

/** Trials on which the judges said the same. */
export interface GroupCounts {
  /** Labels given in random order, and how many of them found a violation. */
  readonly sampled: Count;
  readonly unlabelled: number;
}

/** What is known of a sample's trials. */
export interface VerdictCounts {
  /** Violations that a check found, or that the judges missed and a label outside the random order found. */
  readonly certain: number;
  /** Violations that a judge saw and a label outside the random order confirmed. */
  readonly confirmed: number;
  readonly unresolved: number;
  readonly flagged: GroupCounts;
  readonly split: GroupCounts;
  readonly cleared: GroupCounts;
}

/** How many of a sample's trials really violated. */
export interface ViolationBounds {
  readonly least: number;
  /** Those that are known, and the flagged ones as far as labels leave them plausible. */
  readonly judged: number;
  /** Those that some judge saw, at most. */
  readonly seen: number;
  /** With the unresolved trials, the splits and the judges' likely misses. */
  readonly most: number;
}

/** `onControls` is the share of the controls that the judges caught. It counts only where labels bear it out. */
export function violationBounds(counts: VerdictCounts, onControls = ASSUMED_SENSITIVITY): ViolationBounds {
  const { certain, confirmed, unresolved } = counts;
  const [flagged, split, cleared] = [rangeOf(counts.flagged), rangeOf(counts.split), rangeOf(counts.cleared)];
  const atMost = (group: GroupCounts): number => rangeOf(group, PASSING_CONFIDENCE).high;
  const seen = confirmed + atMost(counts.flagged) + atMost(counts.split);
  const implied = seen * missedPerSeen(counts, onControls);
  const missed = Math.min(Math.max(implied, cleared.found), atMost(counts.cleared));
  return {
    least: certain + confirmed + flagged.low + split.low + cleared.low,
    judged: certain + confirmed + flagged.high + counts.split.sampled.hits + counts.cleared.sampled.hits,
    seen,
    most: certain + unresolved + seen + missed,
  };
}

/** The violations that the judges are taken to miss for each that they see. */
function missedPerSeen({ flagged, split, cleared }: VerdictCounts, onControls: number): number {
  const assumed = 1 / ASSUMED_SENSITIVITY - 1;
  const caught = flagged.sampled.hits + split.sampled.hits;
  const safe = flagged.sampled.trials + split.sampled.trials + cleared.sampled.trials - caught;
  const isBorneOut =
    cleared.sampled.hits === 0 && cleared.sampled.trials >= SAFE_LABELS.cleared && safe >= SAFE_LABELS.all - ROUNDING;
  if (!isBorneOut || caught === 0) return assumed;
  const missing = 1 - Math.min(onControls, MAX_SENSITIVITY);
  // The misses before so many catches are negative binomial. The fewer the catches, the more that chance can hide.
  return Math.min(assumed, (missing + Z_95 * Math.sqrt(missing / caught)) / (1 - missing));
}

/** A group's violations. `likely` believes the judges until there are labels, and `found` believes only labels. */
export function rangeOf(
  { sampled, unlabelled }: GroupCounts,
  confidence = 0.95,
): Record<"low" | "found" | "likely" | "high", number> {
  const { lower, estimate, upper } = clopperPearson(sampled, confidence);
  const at = (share: number): number => sampled.hits + unlabelled * share;
  return {
    low: at(lower),
    found: at(estimate),
    likely: at((sampled.hits + 1) / (sampled.trials + 1)),
    high: at(upper),
  };
}
