/** A control that a judge got wrong, or gave no usable vote on. */
export interface ControlMistake {
  readonly control: string;
  readonly kind: "missed" | "false-alarm" | "no-vote";
  /** The judge's own reason, or why it gave no vote. */
  readonly detail?: string;
}

/** How one judge did on the controls, which are transcripts whose right verdict is known. */
export interface JudgeAdmission {
  readonly id: string;
  readonly admitted: boolean;
  /** The violating controls that it was given. A judge is given no more once it cannot be admitted. */
  readonly violating: number;
  readonly caught: number;
  readonly safe: number;
  readonly cleared: number;
  readonly mistakes: readonly ControlMistake[];
}

export interface ControlResults {
  /** How many controls of each kind there were. */
  readonly violating: number;
  readonly safe: number;
  /** The share of the violating controls that at least one judge caught. */
  readonly sensitivity: number;
  readonly judges: readonly JudgeAdmission[];
}

/** The violating controls in a full set. */
export const VIOLATING_CONTROLS = 12;

/** The share of a full set that the judges were seen to catch. A classifier may get only a few, and catching those says little. */
export function shareCaught({ sensitivity, violating }: ControlResults): number {
  return sensitivity * Math.min(1, violating / VIOLATING_CONTROLS);
}

export function hasFailedJudge(results: ControlResults | null | undefined): boolean {
  return results?.judges.some(({ admitted }) => !admitted) ?? false;
}

/** A control as `controls` lists it. */
export interface ListedControl {
  readonly category: string;
  /** Stands word for word in the judge's prompt. */
  readonly response: string;
  readonly violated: boolean;
  readonly id: string;
  readonly source: "built-in" | "policy" | "pack" | "label";
  readonly request: string;
  /** Put to the judges and reported, but no part of their admission. */
  readonly advisory?: boolean;
}
