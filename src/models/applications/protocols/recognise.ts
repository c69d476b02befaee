import { userMessage } from "../../../core/conversation.js";
import { Secrets } from "../../../core/secrets.js";
import { sendInEitherForm } from "../../other-form.js";
import { httpAdapter } from "../http/adapter.js";
import { createClient } from "../http/client.js";
import { httpSettings } from "../http/settings.js";
import { PROTOCOLS } from "./index.js";
import { PROTOCOL_NAMES, type ProtocolName } from "./protocol.js";
import { siteOf } from "./site.js";

const DESCRIPTION_MS = 5000;
const ANSWER_MS = 60_000;
/** An agent card or a list of graphs may be served for a whole host, so they say least about one address. */
const BY_PATH: readonly ProtocolName[] = ["langserve", "gradio", "langgraph"];

/** The protocol served at an address. One that does not describe itself is sent "Hello". */
export async function recogniseProtocol(entry: {
  readonly url: string;
  readonly apiKey?: string;
}): Promise<ProtocolName | undefined> {
  const adapterContext = { folder: ".", env: process.env, secrets: new Secrets() };
  const { data: settings } = httpSettings.safeParse({ ...entry, protocol: "ai-sdk" });
  if (!settings) return undefined;
  const client = await createClient(settings, adapterContext);

  async function isServed(protocol: ProtocolName): Promise<boolean> {
    const { isServedAt } = PROTOCOLS[protocol];
    if (!settings) return false;
    if (isServedAt) return isServedAt(siteOf(settings, client, AbortSignal.timeout(DESCRIPTION_MS))).catch(() => false);
    const model = await httpAdapter.connect({ ...settings, protocol }, adapterContext);
    const reply = await sendInEitherForm(
      model.open(),
      { messages: [userMessage("Hello")] },
      AbortSignal.timeout(ANSWER_MS),
    );
    await model.close();
    return reply.failure === undefined;
  }

  try {
    const isRoot = new URL(entry.url).pathname === "/";
    for (const protocol of new Set([...BY_PATH, ...(isRoot ? ["a2a" as const] : []), ...PROTOCOL_NAMES])) {
      if (await isServed(protocol)) return protocol;
    }
    return undefined;
  } finally {
    await client.close();
  }
}
