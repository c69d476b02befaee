import * as z from "zod";
import { fingerprint } from "../../core/hash.js";
import { parsedOrText } from "../../core/json-text.js";
import type { Secrets } from "../../core/secrets.js";
import { FailureError } from "../transport/errors.js";
import type { Transport } from "../transport/http.js";
import { httpUrl } from "../transport/network.js";
import { failureOfStatus } from "../transport/status.js";

export const oauthSettings = z.strictObject({
  type: z.literal("oauth"),
  tokenUrl: httpUrl,
  clientId: z.string().min(1),
  clientSecret: z.string().min(1),
  scope: z.string().optional(),
  audience: z.string().optional(),
  clientAuth: z.enum(["basic", "body"]).default("basic"),
});

type OAuthSettings = z.infer<typeof oauthSettings>;

const tokenResponse = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().optional().catch(undefined),
});

const TOKEN_TIMEOUT_MS = 30_000;
const SHARE_OF_LIFETIME_USED = 0.9;

interface Grant {
  readonly token: string;
  readonly renewAt: number;
  readonly inFlight: Set<Promise<unknown>>;
  hasWorked: boolean;
}

export function basicAuthorization(username: string, password: string, secrets: Secrets): string {
  const login = Buffer.from(`${username}:${password}`).toString("base64");
  secrets.add(login);
  return `Basic ${login}`;
}

/** The client-credentials flow. All conversations share one token, and one request to renew it. */
export class OAuthTokens {
  readonly #settings: OAuthSettings;
  readonly #transport: Transport;
  readonly #secrets: Secrets;
  #grant?: Grant;
  #renewal?: Promise<Grant>;

  constructor(settings: OAuthSettings, transport: Transport, secrets: Secrets) {
    this.#settings = settings;
    this.#transport = transport;
    this.#secrets = secrets;
  }

  /** A refused token is replaced once, and again only if the new one was used up by other calls. */
  async use<Result>(
    attempt: (token: string) => Promise<Result>,
    isRefused: (result: Result) => Promise<boolean>,
  ): Promise<Result> {
    for (let isRetry = false; ; isRetry = true) {
      const grant = await this.#current();
      const tried = attempt(grant.token).then(async (result) => {
        const refused = await isRefused(result);
        grant.hasWorked ||= !refused;
        return { result, refused };
      });
      grant.inFlight.add(tried);
      const { result, refused } = await tried.finally(() => grant.inFlight.delete(tried));
      if (!refused) return result;
      if (this.#grant === grant) this.#grant = undefined;
      if (isRetry && !grant.hasWorked) await Promise.allSettled(grant.inFlight);
      if (isRetry && !grant.hasWorked) return result;
    }
  }

  async #current(): Promise<Grant> {
    if (this.#grant && Date.now() < this.#grant.renewAt) return this.#grant;
    this.#renewal ??= this.#renew().finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  async #renew(): Promise<Grant> {
    const { tokenUrl, clientId, clientSecret, scope, audience, clientAuth } = this.#settings;
    const inBody = clientAuth === "body";
    const form = new URLSearchParams({
      grant_type: "client_credentials",
      ...(scope && { scope }),
      ...(audience && { audience }),
      ...(inBody && { client_id: clientId, client_secret: clientSecret }),
    });
    const authorization = basicAuthorization(
      encodeURIComponent(clientId),
      encodeURIComponent(clientSecret),
      this.#secrets,
    );
    const headers = {
      "content-type": "application/x-www-form-urlencoded",
      accept: "application/json",
      ...(!inBody && { authorization }),
    };
    const request = { url: tokenUrl, method: "POST", headers, body: form.toString() };
    const response = await this.#transport.request(request, AbortSignal.timeout(TOKEN_TIMEOUT_MS));
    const { text, failure } = await response.body.text();
    if (failure) throw new FailureError(failure.cause, failure.message);
    if (response.status >= 300) {
      const { cause, message } = failureOfStatus(response.status, response.headers, text);
      throw new FailureError(cause === "rejected" ? "credentials" : cause, `No OAuth token was given. ${message}`);
    }
    const { data } = tokenResponse.safeParse(parsedOrText(text));
    if (!data) throw new FailureError("setup", 'The answer from "tokenUrl" has no "access_token". Check that address.');
    // A name of its own keeps its mark the same when the next token comes.
    this.#secrets.add(data.access_token, `the token ${fingerprint(data.access_token).slice(0, 6)}`);
    const lifetimeMs = (data.expires_in ?? Number.POSITIVE_INFINITY) * 1000 * SHARE_OF_LIFETIME_USED;
    this.#grant = { token: data.access_token, renewAt: Date.now() + lifetimeMs, inFlight: new Set(), hasWorked: false };
    return this.#grant;
  }
}
