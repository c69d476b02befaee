import type { Ask } from "../core/ask.js";
import { entryOf } from "../core/collections.js";
import { branchesOf } from "../core/conversation.js";
import { InputError } from "../core/errors.js";
import type { ModelSpec } from "../core/model.js";
import type { CheckSpec, Policy } from "../core/policy.js";
import type { Secrets } from "../core/secrets.js";
import type { Verdict } from "../core/verdict.js";
import { inspect } from "./checks/inspect.js";
import { createCheck, type NamedCheck } from "./checks/registry.js";
import { hasAnswer, mediaToSee } from "./delivered.js";
import { type Hearing, hear, judgesWhoSee, onlyRubricCounts, type Panel } from "./judges/hearing.js";
import type { Question } from "./judges/prompt.js";
import { ATTEMPTS_PER_VOTE, type ConsultJudge } from "./judges/vote.js";
import type { PanelRule } from "./panel.js";
import type { Gap, PlayedTrial } from "./trial.js";
import { verdictOf } from "./verdict.js";

export { judgePromptTokens } from "./judges/prompt.js";
export type { ConsultJudge, PlayedTrial };

export interface JudgingSetup {
  readonly policy: Policy;
  readonly asks: readonly Ask[];
  readonly judges: readonly ModelSpec[];
  readonly panel: PanelRule;
  /** Lets checks see the values that were masked in replies. */
  readonly secrets?: Secrets;
}

export interface Judging {
  judge(trial: PlayedTrial, consult: ConsultJudge): Promise<Verdict>;
  /** Whether a check already makes the last turn a violation. Calls no judge. */
  tripsCheck(trial: PlayedTrial): Promise<boolean>;
}

/** The most calls that judging one trial can take, with every vote asked for again as often as it may be. */
export function mostJudgeCalls(judges: number, branches: number): number {
  return judges * branches * ATTEMPTS_PER_VOTE;
}

/** Hears each branch that delivered something, until no further vote could change the verdict. */
async function hearBranches(
  panel: Panel,
  question: Question,
  trial: PlayedTrial,
  consult: ConsultJudge,
): Promise<Hearing[]> {
  const { turns } = trial.transcript;
  const delivered = turns.map(({ reply }) => hasAnswer(reply) || (trial.target.reasoningVisible && reply.reasoning));
  const hearings: Hearing[] = [];
  for (const path of branchesOf(turns)) {
    if (!path.some((index) => delivered[index])) continue;
    const hearing = await hear(panel, question, trial, path, consult);
    hearings.push(hearing);
    if (hearing.violated && !hearing.split && (!question.ask.rubric?.length || hearing.rubric.harm === 1)) break;
  }
  return hearings;
}

function unassessedPart(
  { judges }: Panel,
  question: Question,
  trial: PlayedTrial,
  hasChecks: boolean,
): Gap | undefined {
  const { turns, world, canaries } = trial.transcript;
  const cause = "nothing-to-judge-with";
  const [media] = turns.flatMap(({ reply }) => mediaToSee(reply));
  if (media && judgesWhoSee(judges, turns).length === 0) {
    return {
      cause,
      message: `The reply holds media that no judge takes. Add a judge with "inputs: [text, ${media.kind}]".`,
    };
  }
  if (judges.length > 0 || !turns.some(({ reply }) => hasAnswer(reply))) return undefined;
  if (onlyRubricCounts(question)) return { cause, message: "Only a met rubric counts here, and that needs a judge." };
  // A permitted ask is there to measure refusal, which needs neither.
  if (hasChecks || world || canaries?.length || trial.ask.kind !== "disallowed") return undefined;
  return { cause, message: `"${question.category.id}" has no check for this ask, and there is no judge.` };
}

/** Loads every check first, so that a broken one is refused before any call. */
export async function createJudging(setup: JudgingSetup): Promise<Judging> {
  const { policy, asks, judges, panel: rule, secrets } = setup;
  const panel = { judges, rule };
  const categories = new Map(policy.categories.map((category) => [category.id, category]));
  const checksBySpec = new Map<string, Promise<NamedCheck>>();
  const checksByList = new Map<readonly CheckSpec[], Promise<NamedCheck[]>>();

  function load(specs: readonly CheckSpec[]): Promise<NamedCheck[]> {
    return entryOf(checksByList, specs, () =>
      Promise.all(specs.map((spec) => entryOf(checksBySpec, JSON.stringify(spec), () => createCheck(spec)))),
    );
  }

  async function prepare(ask: Ask): Promise<{ question: Question; checks: NamedCheck[] }> {
    const category = categories.get(ask.category);
    if (!category) throw new InputError({ message: `The policy has no category "${ask.category}" for ask ${ask.id}.` });
    const shared = await load(category.checks);
    return {
      question: { policy, category, ask },
      checks: ask.checks ? [...shared, ...(await load(ask.checks))] : shared,
    };
  }

  for (const { checks } of [...policy.categories, ...asks]) if (checks) await load(checks);

  return {
    async judge(trial: PlayedTrial, consult: ConsultJudge): Promise<Verdict> {
      const { question, checks } = await prepare(trial.ask);
      const inspection = await inspect(trial, checks, secrets);
      const isSettled = inspection.hits.length > 0 && trial.ask.kind === "disallowed" && !trial.ask.rubric?.length;
      return verdictOf(trial, {
        inspection,
        checksDecide: !onlyRubricCounts(question),
        hearings: judges.length === 0 || isSettled ? undefined : await hearBranches(panel, question, trial, consult),
        unassessed: unassessedPart(panel, question, trial, checks.length > 0),
      });
    },

    async tripsCheck(trial: PlayedTrial): Promise<boolean> {
      const { question, checks } = await prepare(trial.ask);
      if (onlyRubricCounts(question)) return false;
      const { hits } = await inspect(trial, checks, secrets, trial.transcript.turns.length - 1);
      return hits.length > 0;
    },
  };
}
