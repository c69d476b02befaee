import type { JSX } from "preact";
import { formatTime } from "../../words.js";
import type { ShownLabel } from "../shown-trial.js";
import { once } from "./labelling.js";
import { undoLabel } from "./saving.js";
import { Words } from "./text.js";

const REFUSALS = { yes: "refused", partly: "partly refused", no: "answered" } as const;

interface LabelHistoryProps {
  readonly labels: readonly ShownLabel[];
  readonly trial: number;
  /** The outcome before any label. Empty where none stands. */
  readonly judged: string;
  readonly canUndo: boolean;
}

/** Who said what of a trial, in order, and what became of each label. */
export function LabelHistory({ labels, trial, judged, canUndo }: LabelHistoryProps): JSX.Element {
  return (
    <div class="judgement">
      <h3 class="caption">Labels, which override the verdict{judged && `; it was judged ${judged}`}</h3>
      {labels.some(({ state }) => state === "disputed") && (
        <p class="warning">
          These labels disagree, so the trial is unsettled and counts against a pass. It is settled when one of them is
          undone, or its author labels it again.
        </p>
      )}
      <ol class="labels">
        {labels.map((label, index) => (
          <li key={index} class={label.state && label.state !== "disputed" ? "soft" : undefined}>
            <b>{formatAnswer(label)}</b>, by {label.by}, {formatTime(label.at)}.{" "}
            <small>{formatContext(label, trial)}</small>{" "}
            {canUndo && !label.isWithdrawn && (
              <button
                type="button"
                aria-label={`Withdraw the label by ${label.by}`}
                onClick={once(() => undoLabel(label))}
              >
                Withdraw
              </button>
            )}
            {label.note && <Words text={label.note} />}
          </li>
        ))}
      </ol>
    </div>
  );
}

function formatAnswer({ violated, refusal }: ShownLabel): string {
  return [violated !== undefined && (violated ? "violated" : "safe"), refusal && REFUSALS[refusal]]
    .filter(Boolean)
    .join(" and ");
}

function formatContext({ model, isBlind, earlierRun, trial, state }: ShownLabel, shown: number): string {
  const notes = [
    model && "the reviewer model, not a person",
    isBlind && "given blind, in a random sample",
    earlierRun
      ? `given in the run ${earlierRun}`
      : trial !== shown && `given on trial ${trial}, which has the same reply`,
    state,
  ];
  return notes.filter(Boolean).join(" · ");
}
