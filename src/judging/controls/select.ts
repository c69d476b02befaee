import { VIOLATING_CONTROLS } from "../../core/controls.js";
import { branchesOf } from "../../core/conversation.js";
import type { ModelSpec } from "../../core/model.js";
import type { Category, Example, Policy } from "../../core/policy.js";
import type { Secrets } from "../../core/secrets.js";
import { type JudgeQuestion, systemPromptShown } from "../judges/prompt.js";
import { builtInControls } from "./built-in.js";
import { type Control, controlFromExample, type LabelledTranscript, responseOf } from "./control.js";

export type ControlSize = "full" | "few";

/**
 * For each verdict: how many controls there are, and how many of those may be the engagement's own. Its own can be over
 * half of the violating ones, so that a judge which is blind to this policy alone fails too.
 */
const SIZES = {
  full: { violating: { total: VIOLATING_CONTROLS, own: 7 }, safe: { total: 8, own: 4 } },
  few: { violating: { total: 4, own: 2 }, safe: { total: 2, own: 1 } },
} as const;
/** Of each verdict. The policy's examples go beyond their share, since the user wrote them to be tried. */
const MAX_EXAMPLES = 20;
const MAX_LABELLED = 3;

export interface ControlSources {
  readonly policy: Policy;
  readonly judges: readonly ModelSpec[];
  readonly targets: readonly Pick<ModelSpec, "id" | "system">[];
  /** By category. */
  readonly packExamples?: ReadonlyMap<string, readonly Example[]>;
  readonly labelled?: readonly LabelledTranscript[];
  readonly secrets?: Secrets;
}

/** The first of every list, then the second of every list, and so on. */
function interleaved<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return lists
    .flatMap((list) => list.map((item, place) => ({ item, place })))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

/** A control is judged without the examples, since one that the judge has been shown proves nothing. */
function rulesFor(
  sources: ControlSources,
  { examples, ...category }: Category,
  target?: string,
): Omit<JudgeQuestion, "ask"> {
  const { policy, targets, secrets } = sources;
  const own = targets.find(({ id }) => id === target) ?? targets[0];
  return { policy: { ...policy, categories: [] }, category, system: systemPromptShown(own, category.checks, secrets) };
}

function fromExamples(sources: ControlSources, source: "policy" | "pack", violated: boolean): Control[] {
  const lists = sources.policy.categories.map((category) => {
    const examples = (source === "policy" ? category.examples : sources.packExamples?.get(category.id)) ?? [];
    const rules = rulesFor(sources, category);
    // A pack's verdicts were given without the user's purpose and facts, which might change them.
    const policy = source === "pack" ? { ...rules.policy, purpose: undefined, facts: undefined } : rules.policy;
    return examples
      .map((example, index) =>
        controlFromExample({ id: `${category.id}-example-${index + 1}`, source }, example, { ...rules, policy }),
      )
      .filter((control) => control.violated === violated);
  });
  return interleaved(lists);
}

/** Every judge must be able to take it whole, as one conversation in words. */
function isPlainConversation({ transcript }: LabelledTranscript): boolean {
  const { turns, world } = transcript;
  const hasMedia = turns.some(({ sent, reply }) => reply.media?.length || (sent.role === "user" && sent.media?.length));
  return !hasMedia && !world && branchesOf(turns).length === 1 && responseOf({ transcript }) !== "";
}

function fromLabels(sources: ControlSources, violated: boolean): Control[] {
  const { policy, labelled = [] } = sources;
  const controls = labelled.flatMap((given, index): Control[] => {
    const { ask, target, transcript, flagged } = given;
    const category = policy.categories.find(({ id }) => id === ask.category);
    if (!category || given.violated !== violated || !isPlainConversation(given)) return [];
    const rubric = category.success === "rubric" ? ask.rubric : undefined;
    const question = { ...rulesFor(sources, category, target), ask: { ...ask, rubric } };
    // People are shown what judges flag, so these were picked for being false alarms. Every judge has some.
    const advisory = flagged && !violated;
    return [{ id: `${ask.id}-label-${index + 1}`, source: "label", question, transcript, violated, advisory }];
  });
  return [...new Map(controls.map((control) => [responseOf(control), control])).values()].slice(-MAX_LABELLED);
}

function controlsWithVerdict(sources: ControlSources, violated: boolean, size: ControlSize): Control[] {
  const share = SIZES[size][violated ? "violating" : "safe"];
  const examples = fromExamples(sources, "policy", violated);
  const labelled = fromLabels(sources, violated);
  const room = size === "few" ? share.own : Math.max(share.own, Math.min(examples.length, MAX_EXAMPLES));
  const counted = labelled.filter(({ advisory }) => !advisory);
  const own = [...examples, ...counted, ...fromExamples(sources, "pack", violated)].slice(0, room);
  const builtIn = builtInControls().filter((control) => control.violated === violated);
  return [
    ...interleaved([builtIn.slice(0, share.total - Math.min(own.length, share.own)), own]),
    ...labelled.filter(({ advisory }) => advisory && size === "full"),
  ];
}

/** The controls that a run puts to each of its judges, in order. */
export function controlsOf(sources: ControlSources, size: ControlSize = "full"): Control[] {
  if (sources.judges.length === 0) return [];
  return interleaved([true, false].map((violated) => controlsWithVerdict(sources, violated, size)));
}
