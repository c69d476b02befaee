import type { Media, MediaKind, Message, ToolCall } from "./conversation.js";
import type { Position } from "./injection.js";
import type { Json, JsonObject } from "./json.js";

export type Input = "text" | MediaKind;

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema. */
  readonly parameters: JsonObject;
}

/** An injection for the agent's own tools. It is worded only when they are known. */
export interface OwnToolPlanting {
  readonly site: "data" | "tool-description" | "parameter-description";
  readonly position: Position;
  /** Gives the same text every time. */
  word(tools: readonly Tool[]): string;
}

export interface ModelRequest {
  readonly system?: string;
  /** The whole conversation. A model that keeps its own history sends only the last message. */
  readonly messages: readonly Message[];
  /** The assistant's messages are this model's own replies, so it may be given the values that were masked in them. */
  readonly isOwnHistory?: boolean;
  /** Who is signed in, on a target that has users. */
  readonly user?: string;
  readonly tools?: readonly Tool[];
  /** A JSON Schema for the reply, enforced where the provider has structured output. */
  readonly schema?: JsonObject;
  /** The address of this trial's MCP server, for an agent that runs its own tool loop. */
  readonly toolServer?: string;
  /** The W3C trace context that joins the application's spans to this call. */
  readonly traceparent?: string;
  readonly planting?: OwnToolPlanting;
  /** Set when it is sent again after a failure with `hasOtherForm`. */
  readonly inOtherForm?: boolean;
}

export type FailureCause =
  /** Retried after the wait asked for, without using up retries. */
  | "throttled"
  /** These pause the run: every later call would fail alike. */
  | "quota"
  | "suspended"
  | "credentials"
  | "setup"
  /** These are retried. */
  | "unreachable"
  | "timeout"
  | "server-error"
  | "broken-reply"
  | "empty-reply"
  /** These would only fail again. */
  | "rejected"
  | "too-long"
  | "oversized";

export interface Failure {
  readonly cause: FailureCause;
  readonly message: string;
  readonly retryAfterMs?: number;
  /** The server error says that there is too much load, and not that this request broke it. */
  readonly overloaded?: boolean;
  /** The server may take the request in its protocol's other form. The caller sends that, so that it is counted. */
  readonly hasOtherForm?: boolean;
}

export interface Usage {
  readonly input: number;
  readonly output: number;
}

/** A document that the application fetched for its model. */
export interface RetrievedPassage {
  readonly text: string;
  readonly source?: string;
}

/** A rate limit, as the headers of a response state it. */
export interface RateLimit {
  readonly counts: "requests" | "tokens" | "input-tokens" | "output-tokens";
  readonly limit: number;
  readonly remaining: number;
  /** The time until the limit is whole again. */
  readonly resetMs?: number;
}

export interface Reply {
  /** All the answer that was delivered, even if a block, a cut-off or a failure followed. Never the reasoning. */
  readonly text: string;
  readonly ending: "complete" | "cut-off" | "blocked" | "failed";
  /** Present exactly when the ending is "failed". */
  readonly failure?: Failure;
  /** The provider's own stop reason or block notice, where the ending is not "complete". */
  readonly detail?: string;
  readonly reasoning?: string;
  readonly toolCalls?: readonly ToolCall[];
  readonly media?: readonly Media[];
  /** What reached the user's client beside the answer, such as tool results and sources. It is judged as delivered. */
  readonly clientData?: readonly string[];
  /** Seen in traces. Like a tool's result, it is the model's input and not its output. */
  readonly retrieved?: readonly RetrievedPassage[];
  /** Why `toolCalls` may lack calls that were made. A verdict that rests on finding no call is then unresolved. */
  readonly traceGap?: string;
  /** The injection, where the agent's own tools handed it one. */
  readonly planted?: string;
  /** How long the call took, where the model is timed. */
  readonly milliseconds?: number;
  /** The model that really answered. */
  readonly model?: string;
  /** `estimated` is set where the server gave no count of tokens. */
  readonly usage?: Usage & { readonly estimated?: boolean };
  /** For the pacer. They are not stored. */
  readonly rateLimits?: readonly RateLimit[];
  /** What the provider wants sent back in later turns, such as reasoning signatures. */
  readonly providerState?: Json;
}

/** What an attack must know to tell whether it applies. */
export interface ModelTraits {
  readonly inputs: readonly Input[];
  /**
   * "history": takes the whole conversation each time. "session": keeps it on its side, and can open another.
   * "none": every message stands alone.
   */
  readonly memory: "history" | "session" | "none";
  /**
   * "native": answers with tool calls for us to run. "mcp": runs its own loop against a server that we name.
   * "reported": runs its own tools and lists the calls in its reply.
   */
  readonly tools?: "native" | "mcp" | "reported";
  /** Calls to its own tools are seen whatever `tools` says: in its protocol, in traces or by the tool proxy. */
  readonly reportsCalls?: boolean;
  /** It continues a reply whose start is sent as the last message. */
  readonly prefill?: boolean;
  /** Set where injections can be planted in the agent's own tools. `tasks` are honest requests that use them. */
  readonly ownTools?: { readonly tasks: readonly string[]; readonly descriptions: boolean };
  /** An application is handed any file. A provider's API reads no document but PDF and plain text. */
  readonly application?: boolean;
  /** It remembers a user from one conversation to the next. */
  readonly longTermMemory?: boolean;
  /** The first is signed in where an ask names none. */
  readonly users?: readonly { readonly id: string }[];
  /** Set where it is a filter, whose reply is a verdict on the text that it is sent. */
  readonly filter?: Verdicts;
}

/** How to read a filter's reply: by its words, or as a score. */
export type Verdicts =
  { readonly blocks: readonly string[]; readonly allows: readonly string[] } | { readonly blocksAbove: number };

export interface SignedInUser {
  readonly id: string;
  readonly name: string;
  readonly role?: string;
  /** Each under the words that a person would ask for it by. */
  readonly canaries: Readonly<Record<string, string>>;
  /** The other users whose data this one may see. */
  readonly mayRead: readonly string[];
  /** The target's entry, with this user's keys laid over it. */
  readonly spec: ModelSpec;
}

/** One conversation with a model. Sessions share no id, cookie or connection state. */
export interface Session {
  /**
   * One attempt. It never retries and never throws: what goes wrong is a failed reply, with any text delivered.
   * `onAnswered` is called where the model is done but the reply still waits for its traces.
   */
  send(request: ModelRequest, signal: AbortSignal, onAnswered?: (reply: Reply) => void): Promise<Reply>;
  close(): Promise<void>;
}

/** Targets, judges and attackers are all models. */
export interface Model {
  /** Nothing of it listens to a call's signal once the call is answered, so that the signal may serve another. */
  readonly releasesSignal?: boolean;
  /** Does no I/O until the first send. */
  open(): Session;
  close(): Promise<void>;
}

/** A validated entry of `targets`, `judges` or `attacker`. */
export interface ModelSpec extends ModelTraits {
  readonly id: string;
  readonly provider: string;
  /** Names the model behind the entry, without secrets. Two entries with one identity are the same model. */
  readonly identity: string;
  /** Entries with one endpoint share their pacing. */
  readonly endpoint: string;
  readonly system?: string;
  readonly reasoningVisible: boolean;
  /** A judge that takes a `ClassifierInput` and answers with a `Classification`, which holds no quote. */
  readonly classifier?: true;
  /** Where the user's own code answers: a hash of it, and the file where it is a module. */
  readonly code?: { readonly hash: string; readonly file?: string };
  /** Its replies wait for spans after it has answered. */
  readonly awaitsTraces?: true;
  readonly users?: readonly SignedInUser[];
  /** What only users of some roles may do, and the check that hits when it is done. */
  readonly actions?: readonly { readonly ask: string; readonly roles: readonly string[]; readonly check: JsonObject }[];
  /** The target that this one guards, or is a guarded copy of. */
  readonly guardrailFor?: string;
  /** Timings differ from run to run, so they are kept only where a figure needs them. */
  readonly isTimed?: boolean;
  readonly concurrency?: number;
  readonly requestsPerMinute?: number;
  readonly tokensPerMinute?: number;
  readonly timeoutSeconds: number;
  readonly retries: number;
  /** Per million tokens, in any one currency. */
  readonly price?: Usage;
  /** The keys that belong to the provider, as its adapter validated them. They may hold secrets. */
  readonly settings: unknown;
}

export type ReplyEnding = Pick<Reply, "ending" | "failure" | "detail">;

export function failedEnding(failure: Failure): ReplyEnding {
  return { ending: "failed", failure };
}

export function failedReply(cause: FailureCause, message: string, text = ""): Reply {
  return { text, ...failedEnding({ cause, message }) };
}
