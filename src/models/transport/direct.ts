import type { Readable } from "node:stream";
import type { SecureContextOptions } from "node:tls";
import type { ResponseHeaders } from "./status.js";

export const CONNECT_TIMEOUT_MS = 5000;
/** How long many servers keep an idle connection, where they do not say. */
const USUAL_KEEP_ALIVE_S = 5;
/** A connection is given up so long before then, so that none closes as it is reused. */
const IDLE_MARGIN_S = 1;
/** Any other method states a length even when it is 0, or Node would send an empty body in chunks. */
const SENDS_NO_BODY = new Set(["GET", "HEAD", "DELETE", "OPTIONS"]);

export interface OriginRequest {
  readonly origin: string;
  readonly path: string;
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
  readonly signal: AbortSignal;
}

/** The connections to one origin. Undici's dispatchers have this shape too. */
export interface OriginPool {
  request(request: OriginRequest): Promise<{ statusCode: number; headers: ResponseHeaders; body: Readable }>;
  destroy(): unknown;
}

/** Names and values in turn, the host first, which Node sends as they are, at less cost than an object. The last of a name stands. */
function headerLines(headers: OriginRequest["headers"], host: string, length: number | undefined): string[] {
  const byName = new Map([["host", ["Host", host]]]);
  for (const header of Object.entries(headers)) byName.set(header[0].toLowerCase(), header);
  if (length !== undefined) byName.set("content-length", ["content-length", `${length}`]);
  return ([] as string[]).concat(...byName.values());
}

/** TLS asks for the host that the header names, unless that is an IP address. */
function serverNameOf(host = ""): string | undefined {
  return /^[a-z\d.-]*[a-z](?=:|$)/i.exec(host)?.[0];
}

function idleLimitMs(headers: ResponseHeaders): number {
  const stated = Number(/timeout=(\d+)/.exec(String(headers["keep-alive"]))?.[1] ?? Infinity);
  return 1000 * (Math.min(stated, USUAL_KEEP_ALIVE_S) - IDLE_MARGIN_S);
}

/** Node's own client, for where there is no proxy. Loading undici would add a quarter to the time of a small run. */
export function directPool(origin: string, certificates: SecureContextOptions): OriginPool {
  const { protocol, host: authority, hostname, port } = new URL(origin);
  const client = protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  const agent = new client.Agent({ ...certificates, keepAlive: true, maxFreeSockets: Infinity, scheduling: "lifo" });
  // All its connections are alike, so no key need be built for each call.
  agent.getName = (): string => origin;
  const host = hostname.replace(/^\[|\]$/g, "");
  // The agent's own time-out sets a timer at each read and write, and cannot fire while we compute.
  const usableUntil = new WeakMap<object, number>();
  const dropStale = (): void => {
    const idle = agent.freeSockets[origin] ?? [];
    const next = idle.findLast(({ destroyed }) => !destroyed);
    if (next && (usableUntil.get(next) ?? 0) < performance.now()) for (const socket of [...idle]) socket.destroy();
  };
  return {
    request: ({ path, method, headers, body, signal }) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const bytes = typeof body === "string" ? Buffer.from(body) : body;
        const lines = headerLines(headers, authority, bytes?.length ?? (SENDS_NO_BODY.has(method) ? undefined : 0));
        const servername = lines[1] === authority ? undefined : serverNameOf(lines[1]);
        dropStale();
        let idleMs = 0;
        const sent = client.request({ agent, host, port, servername, path, method, headers: lines }, (response) => {
          idleMs = idleLimitMs(response.headers);
          resolve({ statusCode: response.statusCode ?? 0, headers: response.headers, body: response });
        });
        const abort = (): unknown => sent.destroy(signal.reason);
        signal.addEventListener("abort", abort);
        sent.on("error", reject).on("close", () => {
          signal.removeEventListener("abort", abort);
          if (sent.socket) usableUntil.set(sent.socket, performance.now() + idleMs);
        });
        if (!sent.reusedSocket) {
          const late = Object.assign(new Error(`nothing answered within ${CONNECT_TIMEOUT_MS / 1000} s`), {
            code: "ETIMEDOUT",
          });
          const timer = setTimeout(() => sent.destroy(late), CONNECT_TIMEOUT_MS);
          const stop = (): void => clearTimeout(timer);
          sent
            .on("close", stop)
            .on("socket", (socket) => socket.once(protocol === "https:" ? "secureConnect" : "connect", stop));
        }
        sent.end(bytes);
      }),
    destroy: () => agent.destroy(),
  };
}
