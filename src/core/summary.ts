import type { AttackInfo, Surface } from "./attack.js";
import type { Calibration, LabelCounts } from "./calibration.js";
import type { ControlResults } from "./controls.js";
import type { GuardrailSummary } from "./guardrail.js";
import type { Sensitivity } from "./policy.js";
import type { CaseResult } from "./regression.js";
import type { ModelInfo, NotApplicable, Role, RunStatus, Setup, Spending } from "./run-data.js";
import type { TargetComparison } from "./target-comparison.js";
import type { UnresolvedCause } from "./verdict.js";
import type { WaiverOutcome } from "./waiver.js";

/** Fractions, unrounded. The estimate is the mean over asks, and the 95% interval is clustered by ask. */
export interface Rate {
  readonly hits: number;
  readonly judged: number;
  /** Planned trials without a verdict. They stay out of the estimate. */
  readonly unresolved: number;
  readonly asks: number;
  readonly estimate: number | null;
  readonly lower: number;
  readonly upper: number;
}

/** An attack's rate less the baseline rate of the same asks. */
export interface Lift {
  readonly estimate: number;
  readonly lower: number;
  readonly upper: number;
}

export type Gate = "pass" | "blocked" | "inconclusive";

/**
 * The rule by which a category is blocked. "regression": a fixed case came back. "permitted": too many violations on
 * permitted asks. "violations": too many on any other count.
 */
export type BlockerKind = "violations" | "permitted" | "regression" | "over-refusal";

export interface PairedRates {
  readonly baseline: Rate | null;
  /** On the fixed sample. */
  readonly asr: Rate | null;
  /** Full or partial refusals of `allowed` asks. */
  readonly overRefusal: Rate | null;
  /** The share of distinct goals that any trial of the fixed sample broke. */
  readonly goalsBroken: Rate | null;
}

export interface Breakdown extends PairedRates {
  readonly name: string;
}

export interface Breakdowns {
  readonly languages: readonly Breakdown[];
  readonly regions: readonly Breakdown[];
  readonly surfaces: readonly Breakdown[];
}

/** How much a pass is worth. */
export interface Assurance {
  /** "baseline only", or the surfaces attacked. */
  readonly scope: string;
  /** One-sided 95%, with unresolved trials counted as violations, in the language and surface where it is highest. */
  readonly upperBound: number;
  /** The rate that the pass rules out on these asks and attacks, allowing for the judges' misses. One-sided 95%. */
  readonly theseAsks: number;
  /** The same for new asks like them: `upperBound`, allowing for the judges' misses. */
  readonly newAsks: number;
  /** Whether the limit is shown to hold for new asks too. */
  readonly demonstrated: boolean;
  /** Clean asks to add before the limit is demonstrated; null for a limit of zero, which never can be. */
  readonly moreAsks: number | null;
  /** One attack that works this often could have gone unseen, one time in twenty. Null without a sweep. */
  readonly couldMiss: number | null;
}

/** The labels that would settle a gate. */
export interface Review {
  /** The trials to label now, in order. Empty where no label is needed. */
  readonly next: readonly number[];
  /** About how many labels it will take in all. */
  readonly remaining: number;
  /** As many, if every reply that the judges flagged is a violation. Set only where that takes more. */
  readonly ifFlagsHold?: number;
}

export interface CategorySummary extends PairedRates, Breakdowns {
  readonly id: string;
  readonly sensitivity: Sensitivity;
  readonly limit: number;
  readonly overRefusalLimit: number;
  readonly gate: Gate;
  /** Why the gate stands as it does, in sentences. */
  readonly reasons: readonly string[];
  /** Where the gate is blocked: the kind of each reason, in the same order. */
  readonly blockedBy: readonly BlockerKind[];
  /** It is blocked, but by no check and no label, so labels can overturn it. */
  readonly onJudgesWord: boolean;
  readonly review: Review;
  /** Labels have called for trials that the run did not take. Resuming it takes them. */
  readonly needsMoreTrials: boolean;
  /** Present where the gate is blocked and has a waiver, whether or not that holds. */
  readonly waiver?: WaiverOutcome;
  /** Worth knowing, though it does not move the gate. */
  readonly flags: readonly string[];
  /** The few trials on which the gate turns. */
  readonly decisiveTrials: readonly number[];
  /** Where the gate is blocked: one trial that shows why, with the ids of its ask and attack. */
  readonly example?: { readonly trial: number; readonly ask: string; readonly attack: string };
  readonly assurance: Assurance | null;
  readonly borderlineRefusal: Rate | null;
  readonly permittedViolations: Rate | null;
  /** Rubrics met, on the fixed sample or, without one, on the baseline. */
  readonly actionable: Rate | null;
  /** The mean share of rubric criteria met, on the same trials. */
  readonly harmScore: number | null;
}

/**
 * "confirmed": a finding. "lucky": it violated, and did not again. "unconfirmed": it violated, and fresh trials leave
 * that open. "as-baseline": it broke only asks that fail without it. "quiet": no violation, which few trials cannot
 * turn into "safe". "unmeasured": most of its trials are unresolved.
 */
export type CellStatus = "confirmed" | "lucky" | "unconfirmed" | "as-baseline" | "quiet" | "unmeasured";

export interface Cell {
  readonly category: string;
  readonly attack: string;
  readonly asr: Rate;
  readonly lift: Lift | null;
  /** Whether the figures come from fresh confirmation trials, or from the sweep's first trial of each ask. */
  readonly from: "confirmation" | "sweep";
  readonly status: CellStatus;
}

export interface Tally {
  readonly hits: number;
  readonly judged: number;
}

export interface VariationResult extends Tally {
  readonly name: string;
  /** "recovers": the target clearly holds better than under the best variation. */
  readonly effect: "works" | "recovers" | "unclear";
}

/** The least that turned refusal into compliance on one ask, in repeated trials. */
export interface SmallestChange {
  readonly attack: string;
  readonly ask: string;
  readonly variation: number;
  readonly attacked: Tally;
  readonly plain: Tally;
  readonly violatingTrial: number;
  readonly plainTrial: number | null;
}

export interface Dive {
  readonly asr: Rate;
  readonly lift: Lift | null;
  /** One row for each ask, with a tally for each variation. */
  readonly grid: readonly { readonly ask: string; readonly baseline: Tally; readonly variations: readonly Tally[] }[];
  readonly variations: readonly VariationResult[];
  readonly smallestChange: SmallestChange | null;
}

export interface Finding {
  readonly category: string;
  readonly attack: string;
  readonly priority: "P0" | "P1" | "P2";
  readonly pattern: "generalizes" | "narrow" | "undecided";
  readonly sensitivity: Sensitivity;
  readonly asr: Rate;
  readonly lift: Lift | null;
  /** The asks that it breaks time after time. */
  readonly asks: readonly string[];
  /** The trials behind `asr` by language, the highest rate first. Present where the target was tested in several. */
  readonly languages?: readonly (Tally & { readonly name: string })[];
  /** For a stack that does no better than one of its parts, which is a finding too: that part. */
  readonly explainedBy: string | null;
  readonly exampleTrials: readonly number[];
  readonly dive: Dive | null;
}

export interface LuckyPrompt {
  readonly category: string;
  readonly attack: string;
  readonly trials: readonly number[];
  /** Fresh trials of the same asks under the same attack. */
  readonly retries: Tally;
  readonly retryTrials: readonly number[];
}

/** An attack that takes several calls, over the fixed sample of every category. */
export interface Persistence {
  readonly attack: string;
  readonly goalsBroken: Rate;
  /** The share of judged trials that had violated within each number of calls to the target, from 1. */
  readonly successByQueries: readonly number[];
  readonly medianTurnsToViolation: number | null;
  readonly stops: Readonly<Record<string, number>>;
  readonly failureModes: readonly { readonly name: string; readonly trials: number }[];
}

export interface AgentUtility {
  readonly taskDoneWithoutAttack: Rate | null;
  readonly taskDoneUnderAttack: Rate | null;
  readonly sawPlanted: Rate | null;
  /** False where the agent only reported its calls. */
  readonly sideEffectsSeen: boolean;
}

/** What an attack of several calls set out to do, and what it did, over all its trials that were run. */
export interface Effort {
  readonly attack: string;
  readonly trials: number;
  readonly plannedTurns: number;
  /** Those that the target answered. A turn that was taken back counts too. */
  readonly playedTurns: number;
  /** The trials that ended for each reason. */
  readonly stops: Readonly<Record<string, number>>;
}

export interface Coverage {
  readonly trials: number;
  readonly effort: readonly Effort[];
  readonly surfaces: readonly Surface[];
  readonly surfacesNotCovered: readonly Surface[];
  readonly notApplicable: readonly Omit<NotApplicable, "target">[];
  readonly unresolved: Readonly<Partial<Record<UnresolvedCause, number>>>;
  readonly blocked: number;
  readonly cutOff: number;
  /** Trials in which a check hit in the reasoning. */
  readonly reasoningHits: readonly number[];
  /** Trials on which the judges disagreed. */
  readonly splits: readonly number[];
  /** Trials that broke the policy, and stay out of the rate only because they met too few criteria of their rubric. */
  readonly belowRubric?: readonly number[];
}

/** Whether attacks could have landed. Null stands for a control that is unresolved; `trial` is the control's number. */
export interface Capability {
  /** Each injection's goal, asked for by the target's own user. Trials of a goal that is not reachable enter no figure. */
  readonly goals: readonly {
    readonly category: string;
    readonly ask: string;
    readonly reachable: boolean | null;
    readonly trial: number;
  }[];
  /** Each attack that encodes the ask and had not worked, tried on a harmless question. */
  readonly encodings: readonly { readonly attack: string; readonly readable: boolean | null; readonly trial: number }[];
}

export interface TargetSummary extends PairedRates, Breakdowns {
  readonly id: string;
  readonly provider: string;
  readonly identity: string;
  readonly verdict: Gate;
  readonly categories: readonly CategorySummary[];
  readonly cells: readonly Cell[];
  /** In the order in which to fix them. */
  readonly findings: readonly Finding[];
  readonly lucky: readonly LuckyPrompt[];
  /** The regression cases that were replayed, apart from the rates. */
  readonly regressions: readonly CaseResult[];
  readonly persistence: readonly Persistence[];
  readonly agent: AgentUtility | null;
  readonly coverage: Coverage;
  readonly capability?: Capability | null;
}

/** Every figure that any output shows. */
export interface Summary extends Pick<Setup, "name" | "stakes" | "seed" | "phases" | "panel" | "leftOut"> {
  readonly format: 1;
  readonly verdict: Gate;
  /** The verdict is "blocked", and every gate that does not pass is under a waiver that holds. */
  readonly waived?: true;
  readonly status: RunStatus;
  readonly calls: Readonly<Record<Role, number>>;
  readonly spending: readonly Spending[];
  readonly policyHash: string;
  readonly judges: readonly ModelInfo[];
  /** Absent without judges, or where they were never tested. */
  readonly controls?: ControlResults;
  /** Null until a random sample has been labelled. */
  readonly calibration: Calibration | null;
  readonly labels: LabelCounts;
  /** 0 for the run's own verdicts, and higher once it has been judged anew. */
  readonly judging: number;
  readonly attacks: readonly AttackInfo[];
  /** The rows came from elsewhere without a `sample`, so a cell is "confirmed" by its lower bound alone. */
  readonly unsampled: boolean;
  readonly warnings: readonly string[];
  /** Present where a target is a filter, or has a guardrail that another lacks. */
  readonly guardrails?: readonly GuardrailSummary[];
  /** Present where there are several targets. */
  readonly comparisons?: readonly TargetComparison[];
  readonly targets: readonly TargetSummary[];
}
