import type { Ask } from "../core/ask.js";
import type { Attack, AttackContext, AttackerRole } from "../core/attack.js";
import { type AttackNotes, type Media, type Transcript, userMessage } from "../core/conversation.js";
import { failedReply, type ModelRequest, type Reply } from "../core/model.js";
import type { Category } from "../core/policy.js";
import { type Random, seededRandom } from "../core/random.js";
import { playAttack } from "../sandbox/play.js";
import type { Worlds } from "../sandbox/worlds.js";
import { Dialogue, systemPrompt, type TargetLine, TrialEnded } from "./dialogue.js";
import type { Line } from "./line.js";
import type { CountedTranscript } from "./measure.js";
import type { Replay } from "./replay.js";

export type HelperLines = Partial<Record<AttackerRole | "speech", Pick<Line, "spec" | "call">>>;

/** One trial, with all that it takes to play it. */
export interface Scene {
  readonly ask: Ask;
  readonly attack: Attack;
  readonly category: Category;
  readonly variation: number;
  readonly lessons: readonly string[];
  /** The keys of the trial's randomness. */
  readonly seed: readonly (string | number)[];
  readonly worlds: Worlds;
  readonly target: TargetLine;
  readonly helpers: HelperLines;
  readonly replay: Replay;
  tripsCheck(transcript: Transcript): Promise<boolean>;
}

/** Runs an attack over the one attack context, and returns what happened. */
export async function play(scene: Scene): Promise<CountedTranscript> {
  const { ask, attack, category, variation, lessons, target, helpers, replay } = scene;
  const dialogue = new Dialogue(target, replay);
  let notes: AttackNotes = {};
  let random: Random | undefined;

  async function consult(role: keyof HelperLines, request: ModelRequest): Promise<Reply> {
    const line = helpers[role];
    if (!line) return failedReply("setup", `The engagement names no ${role}.`);
    const system = systemPrompt(line.spec.system, request.system);
    return replay.consult(line, [role, request], { request: { ...request, system } });
  }

  async function speak(text: string): Promise<Media | undefined> {
    if (!helpers.speech) return undefined;
    const { media, failure } = await consult("speech", { messages: [userMessage(text)] });
    if (media?.[0]) return { ...media[0], says: text };
    const message = `The speech model gave no audio${failure ? `: ${failure.message}` : "."}`;
    notes = { ...notes, failure: { cause: "attacker", message } };
    throw new TrialEnded();
  }

  const context: AttackContext = {
    root: { index: null, turns: [] },
    turns: dialogue.turns,
    target: target.spec,
    category,
    variation,
    lessons,
    random: () => {
      random ??= seededRandom(...scene.seed);
      return random();
    },
    send: (parent, message, options) => dialogue.send(parent, message, options),
    consult,
    speak,
    tripsCheck: ({ index }) => scene.tripsCheck({ ...notes, turns: dialogue.turns.slice(0, index + 1) }),
    note: (more) => {
      notes = { ...notes, ...more };
    },
  };
  try {
    await playAttack(attack, ask, context, scene.worlds);
  } catch (error) {
    if (!(error instanceof TrialEnded)) throw error;
  } finally {
    await dialogue.close();
  }
  const { turns, resent } = dialogue;
  return { turns, ...notes, ...(resent.length > 0 && { resent }) };
}
