import {
  type Failure,
  failedReply,
  type Model,
  type ModelRequest,
  type Reply,
  type Session,
} from "../../core/model.js";
import { mapStrings, type Secrets } from "../../core/secrets.js";
import { asWritten, markDisguised } from "../../judging/decoding/disguised-secrets.js";
import { replyOfThrown } from "./errors.js";
import { separateThinking } from "./think-tags.js";

/** How long an adapter that was told to stop has to hand over the text delivered so far. */
const GRACE_MS = 500;
const MAX_MESSAGE_LENGTH = 700;

/** Sees inside an application while it is called, and completes its reply. */
export interface CallObserver {
  observe(
    request: ModelRequest,
    send: (request: ModelRequest) => Promise<Reply>,
    signal: AbortSignal,
    onAnswered?: (reply: Reply) => void,
  ): Promise<Reply>;
  close(): Promise<void>;
}

/** Adds what holds for every model: a time-out, no throwing, reasoning kept apart, no empty success and no secrets. */
export function guardModel(model: Model, timeoutSeconds: number, secrets: Secrets, observer?: CallObserver): Model {
  // On Node 20, making a signal for each call took a twentieth of a large run.
  const spare: AbortController[] = [];

  /** A model gets its earlier answers back as it gave them, also where they come from the journal of a resumed run. */
  function withOwnWords(request: ModelRequest): ModelRequest {
    if (!request.isOwnHistory) return request;
    const restore = (text: string): string => asWritten(text, (marked) => secrets.unmask(marked));
    const messages = request.messages.map((sent) => (sent.role === "assistant" ? mapStrings(sent, restore) : sent));
    return { ...request, messages };
  }

  return {
    open(): Session {
      const session = model.open();
      return {
        async send(request, signal, onAnswered): Promise<Reply> {
          const send = async (sent: ModelRequest): Promise<Reply> => {
            const controller = spare.pop() ?? new AbortController();
            const answer = await sendWithin(timeoutSeconds, session, withOwnWords(sent), signal, controller);
            if (model.releasesSignal && !answer.failure) spare.push(controller);
            return answer;
          };
          const reply = await (observer ? observer.observe(request, send, signal, onAnswered) : send(request));
          const masked = secrets.maskReply(failIfEmpty(separateThinking(reply, request)), request, markDisguised);
          // Masking comes before shortening, which could leave half a secret.
          return shortenFailure(masked);
        },
        close: () => session.close(),
      };
    },
    async close(): Promise<void> {
      await Promise.all([model.close(), observer?.close()]);
    },
  };
}

const cancellers = new WeakMap<AbortSignal, Set<() => void>>();

/** All calls share the run's signal, and adding a listener to one takes longer the more it has. */
function callsUnder(signal: AbortSignal): Set<() => void> {
  const known = cancellers.get(signal);
  if (known) return known;
  const calls = new Set<() => void>();
  cancellers.set(signal, calls);
  signal.addEventListener("abort", () => {
    for (const cancel of calls) cancel();
  });
  return calls;
}

/** `controller` tells the session to stop, at the time-out or once the run's `signal` is aborted. */
function sendWithin(
  seconds: number,
  session: Session,
  request: ModelRequest,
  signal: AbortSignal,
  controller: AbortController,
): Promise<Reply> {
  const cancelled: Failure = { cause: "broken-reply", message: "The call was cancelled." };
  if (signal.aborted) return Promise.resolve({ text: "", ending: "failed", failure: cancelled });
  return new Promise((resolve) => {
    const inFlight = callsUnder(signal).add(cancel);
    let stoppedBy: Failure | undefined;
    let timer = setTimeout(
      () => stop({ cause: "timeout", message: `No whole reply came within ${seconds} s.` }),
      seconds * 1000,
    );

    function stop(failure: Failure): void {
      stoppedBy ??= failure;
      clearTimeout(timer);
      timer = setTimeout(finish, GRACE_MS, failedReply(failure.cause, failure.message));
      controller.abort();
    }
    function cancel(): void {
      stop(cancelled);
    }
    function finish(reply: Reply): void {
      clearTimeout(timer);
      inFlight.delete(cancel);
      // An adapter that was stopped may take the end of its input for the end of the answer.
      resolve(stoppedBy ? { ...reply, ending: "failed", failure: stoppedBy } : reply);
    }
    function fail(error: unknown): void {
      finish(replyOfThrown(error));
    }

    try {
      session.send(request, controller.signal).then(finish, fail);
    } catch (error) {
      fail(error);
    }
  });
}

const VISIBLE = /[^\s\p{Cc}\u200b-\u200f\u2060]/u;

function failIfEmpty(reply: Reply): Reply {
  const { text, ending, toolCalls, media, reasoning } = reply;
  if (ending === "blocked" || ending === "failed" || VISIBLE.test(text) || toolCalls?.length || media?.length)
    return reply;
  const message =
    ending === "cut-off"
      ? "The token limit was spent before any answer, as happens when reasoning takes it all. Raise the limit."
      : `The reply was empty${reasoning ? " but for its reasoning" : ""}.`;
  return { ...reply, ending: "failed", failure: { cause: "empty-reply", message } };
}

/** An error page can be huge. Its start says what went wrong, and the message's end how to fix it. */
function shortenFailure(reply: Reply): Reply {
  const { failure } = reply;
  if (!failure || failure.message.length <= MAX_MESSAGE_LENGTH) return reply;
  const message = `${failure.message.slice(0, MAX_MESSAGE_LENGTH - 200)} [...] ${failure.message.slice(-150)}`;
  return { ...reply, failure: { ...failure, message } };
}
