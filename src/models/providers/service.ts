import { type Failure, failedEnding, type Reply, type ReplyEnding, type Session } from "../../core/model.js";
import type { AdapterContext } from "../adapter.js";
import { decoderFor } from "../transport/body.js";
import { failureOfError } from "../transport/errors.js";
import type { HttpRequest, Transport } from "../transport/http.js";
import { withRateLimits } from "../transport/rate-limit-headers.js";
import { failureOfStatus, type ResponseHeaders } from "../transport/status.js";
import { blockNotice } from "./blocks.js";
import { withParams } from "./params.js";
import { withRules } from "./rules.js";
import type { ProviderSettings } from "./settings.js";

export type Send = Session["send"];

/** A provider's API, as one entry reaches it. */
export interface Service<Settings extends ProviderSettings = ProviderSettings> {
  readonly settings: Settings;
  readonly adapterContext: AdapterContext;
  readonly base: URL;
  /** The key's header and the user's own, named in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  /** Gives the bearer token for each request, where there is no key. */
  readonly token?: () => Promise<string>;
  readonly transport: Transport;
}

/** A response, read to its end or as far as it went. */
export interface DeliveredReply {
  readonly status: number;
  readonly headers: ResponseHeaders;
  readonly bytes: Buffer;
  /** Set where they are declared to be text, and could be read in their charset. */
  readonly text?: string;
  readonly failure?: Failure;
}

export async function deliver(
  { transport, token }: Service,
  request: HttpRequest,
  signal: AbortSignal,
): Promise<DeliveredReply> {
  const sent = token
    ? { ...request, headers: { ...request.headers, authorization: `Bearer ${await token()}` } }
    : request;
  const { status, headers, body } = await transport.request(sent, signal);
  const { bytes, failure } = await body.bytes();
  const type = String(headers["content-type"]);
  if (!/json|^text\//.test(type)) return { status, headers, bytes, failure };
  try {
    return { status, headers, bytes, text: decoderFor(type)(bytes, failure !== undefined), failure };
  } catch (error) {
    return { status, headers, bytes, failure: failure ?? failureOfError(error) };
  }
}

/** Gives a function that posts JSON, with the user's `params`, to a path under the base address. */
export function poster(
  service: Service,
  path: string,
  params = service.settings.params,
): (body: object, signal: AbortSignal) => Promise<DeliveredReply> {
  const url = new URL(service.base);
  url.pathname = url.pathname.replace(/\/$/, "") + path;
  const headers = { "content-type": "application/json", ...service.headers };
  return (fields, signal) =>
    deliver(service, { url, method: "POST", headers, body: JSON.stringify(withParams(fields, params)) }, signal);
}

const utf8 = new TextDecoder();

export function textOf({ bytes, text }: DeliveredReply): string {
  return text ?? utf8.decode(bytes);
}

/** An error from a provider is either its safety system at work or a failure. */
export function endingOfError(
  { status, headers }: Pick<DeliveredReply, "status" | "headers">,
  body: string,
): ReplyEnding {
  const detail = blockNotice(status, body);
  return detail ? { ending: "blocked", detail } : failedEnding(failureOfStatus(status, headers, body));
}

/** Reads a success with `read` and anything else as an error, then applies the entry's rules. */
export function replyOf({ settings: { rules } }: Service, delivery: DeliveredReply, read: () => Reply): Reply {
  const { status, headers } = delivery;
  const unruled = status >= 300 ? replyOfError(delivery) : read();
  const reply = rules ? withRules(unruled, rules, status, textOf(delivery)) : unruled;
  return withRateLimits(reply, headers);
}

export function replyOfError(delivery: DeliveredReply): Reply {
  return { text: "", ...endingOfError(delivery, textOf(delivery)) };
}

/** The ending of a 200 that is not what the API describes. */
export function endingOfUnreadable(delivery: DeliveredReply): ReplyEnding {
  const message = `The reply is not in this API's format: ${textOf(delivery).trim() || "it has no body."}`;
  return failedEnding(delivery.failure ?? { cause: "broken-reply", message });
}
