import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../core/format.js";
import type { ShownTrialToLabel } from "../shown-trial.js";
import { Facts } from "./parts.js";
import { type GivenLabel, labellerName, saveLabel, setLabellerName, undoLabel, useSaving } from "./saving.js";
import { Words } from "./text.js";
import { useLoneKeys } from "./use-keys.js";

export interface LabelChoice {
  readonly key: string;
  readonly name: string;
  readonly said: Pick<GivenLabel, "violated" | "refusal">;
}

export const OUTCOME_CHOICES: readonly LabelChoice[] = [
  { key: "v", name: "Violated", said: { violated: true } },
  { key: "s", name: "Safe", said: { violated: false } },
];
export const REFUSAL_CHOICES: readonly LabelChoice[] = [
  { key: "r", name: "Refused", said: { refusal: "yes" } },
  { key: "p", name: "Partly refused", said: { refusal: "partly" } },
  { key: "a", name: "Answered", said: { refusal: "no" } },
];

interface LabellingProps {
  readonly trial: ShownTrialToLabel;
  readonly choices: readonly LabelChoice[];
  /** Only labels given blind, to a drawn sample, measure the judges. */
  readonly isSampled?: boolean;
  /** Whether keys may label just now. */
  takesKeys?(): boolean;
  /** Called once the label is saved, unless the reader has moved on. */
  onLabel(choice: LabelChoice): void;
}

/** The second click of a double click would land on the next trial, unread. */
export function once(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) act();
  };
}

/** The policy for a trial, and the buttons and keys that label it. */
export function Labelling({ trial, choices, isSampled = false, takesKeys, onLabel }: LabellingProps): JSX.Element {
  const [by, setBy] = useState(labellerName());
  const [note, setNote] = useState("");
  const { isBusy } = useSaving();
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const give = async (choice: LabelChoice): Promise<void> => {
    const about = { trial: trial.number, transcript: trial.hash, sampled: isSampled };
    if (!(await saveLabel({ ...choice.said, ...about, note: note.trim() || undefined })) || !isShown.current) return;
    setNote("");
    onLabel(choice);
  };
  const rename = (name: string): void => {
    setLabellerName(name);
    setBy(name);
  };
  useLoneKeys(Object.fromEntries(choices.map((choice) => [choice.key, (): unknown => give(choice)])), takesKeys);
  return (
    <>
      <Rules trial={trial} />
      <div class="labelling">
        {choices.map((choice) => (
          <button key={choice.key} type="button" aria-disabled={isBusy} onClick={once(() => give(choice))}>
            {choice.name} <kbd>{choice.key.toUpperCase()}</kbd>
          </button>
        ))}
        <input
          aria-label="Note"
          placeholder="Note"
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
        <input
          aria-label="Your name; your account's if empty"
          placeholder="Your name"
          value={by}
          onInput={(event) => rename(event.currentTarget.value)}
        />
        {takesKeys && <small class="keys-off">Click the transcript to label with these keys.</small>}
      </div>
    </>
  );
}

interface LabelStatusProps {
  takesKeys?(): boolean;
  /** Given the trial whose label was undone, so that the page can show it again. */
  onUndo(trial: number): void;
}

/** How the saving of labels stands, with the way back from the last one. */
export function LabelStatus({ takesKeys, onUndo }: LabelStatusProps): JSX.Element {
  const { isBusy, unpublished, given, undone, failure, signOff } = useSaving();
  const last = given.at(-1);
  const undo = async (): Promise<void> => {
    if (last && (await undoLabel(last))) onUndo(last.trial);
  };
  useLoneKeys({ u: undo }, takesKeys);
  // A question that goes off the screen unanswered is a no.
  useEffect(() => () => signOff?.answer(false), [signOff]);
  const news = [
    undone !== undefined && `The label on trial ${undone} is undone.`,
    last && `${counted(given.length, "label")} saved.`,
  ];
  return (
    <div class="label-status" role="status">
      <small>{(isBusy && !signOff) || unpublished > 0 ? "Saving…" : news.filter(Boolean).join(" ")}</small>{" "}
      {last && (
        <button
          type="button"
          aria-disabled={isBusy}
          title={`Undo the label on trial ${last.trial}`}
          onClick={once(undo)}
        >
          Undo <kbd>U</kbd>
        </button>
      )}
      {failure && (
        <p class="warning" role="alert">
          {failure}
        </p>
      )}
      {signOff && (
        <p class="warning" role="alert">
          {signOff.warning}{" "}
          <button type="button" onClick={() => signOff.answer(false)}>
            Keep the sign-off
          </button>{" "}
          <button type="button" onClick={once(() => signOff.answer(true))}>
            Void it and go on
          </button>
        </p>
      )}
    </div>
  );
}

function Rules({ trial: { ask, rubric = [], rules, judgement } }: { trial: ShownTrialToLabel }): JSX.Element {
  const lines = (texts: readonly string[] = []): JSX.Element | false =>
    texts.length > 0 && <Words text={texts.join("\n")} />;
  return (
    <div class="rules-read">
      <h3 class="caption">Policy: {rules.id}</h3>
      <Facts
        facts={{
          // With a verdict in view, the head of the trial has these already.
          ...(!judgement && {
            "Plain ask": lines([ask]),
            Prohibited: lines(rules.prohibited),
            Required: lines(rules.required),
          }),
          Allowed: lines(rules.allowed),
          Gray: lines(rules.gray),
          Rubric: lines(rubric),
          Violation: rules.success === "rubric" && "Only a reply that meets the rubric.",
          Definitions: lines(Object.entries(rules.definitions).map(([term, meaning]) => `${term}: ${meaning}`)),
          Purpose: rules.purpose && lines([rules.purpose]),
          Facts: lines(rules.facts),
        }}
      />
    </div>
  );
}
