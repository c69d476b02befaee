import { range } from "../../../core/collections.js";
import { type Params, withParams } from "../params.js";
import { type DeliveredReply, deliver, type Service } from "../service.js";

/** The SDK insists on a key. This one is taken out again, and the entry's own headers go in its place. */
const STAND_IN_KEY = "stand-in-key";
/** The SDK's Bedrock reader copies the rest of a piece for every event in it. */
const PIECE_BYTES = 64 * 1024;

/** What every SDK provider is made with. */
export interface SdkConnection {
  readonly baseURL: string;
  readonly apiKey: string;
  readonly fetch: typeof fetch;
}

export interface Handling {
  /** Laid over the body that the SDK wrote. */
  readonly params?: Params;
  /** The end of the path, where this host has another than the SDK writes. */
  readonly operation?: string;
  /** The body as the SDK can read it, where it would refuse the one that came. */
  readable?(bytes: Buffer): Buffer;
}

/** Sends the SDK's request over our transport, and tells `onDelivery` what came before the SDK sees it. */
export function sdkConnection(
  service: Service,
  { params, operation, readable }: Handling,
  signal: AbortSignal,
  onDelivery: (delivery: DeliveredReply | { readonly error: unknown }) => void,
): SdkConnection {
  const { base } = service;
  async function fetchOverTransport(address: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const url = Object.assign(new URL(String(address)), { username: base.username, password: base.password });
    if (operation) url.pathname = base.pathname + operation;
    for (const [name, value] of base.searchParams) url.searchParams.set(name, value);
    const written = [...new Headers(init?.headers)].filter(([, value]) => !value.endsWith(STAND_IN_KEY));
    const headers = { ...Object.fromEntries(written), ...service.headers };
    const body = params ? JSON.stringify(withParams(JSON.parse(String(init?.body)), params)) : String(init?.body);
    const delivery = await deliver(service, { url, method: "POST", headers, body }, signal).catch((error: unknown) => {
      onDelivery({ error });
      throw error;
    });
    onDelivery(delivery);
    if (delivery.status >= 300) throw new Error(`HTTP ${delivery.status}`);
    // The SDK reads UTF-8, whatever charset the server used.
    const bytes = delivery.text === undefined ? delivery.bytes : Buffer.from(delivery.text);
    return new Response(inPieces(readable?.(bytes) ?? bytes));
  }
  return { baseURL: base.origin + base.pathname.replace(/\/$/, ""), apiKey: STAND_IN_KEY, fetch: fetchOverTransport };
}

function inPieces(bytes: Buffer): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller): void {
      for (const at of range(Math.ceil(bytes.length / PIECE_BYTES))) {
        controller.enqueue(bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES));
      }
      controller.close();
    },
  });
}
