import type { z } from "zod";
import { InputError } from "../../core/errors.js";
import type { Model } from "../../core/model.js";
import type { Adapter, AdapterContext } from "../adapter.js";
import { addCredentials } from "../applications/credentials.js";
import { addHeaderSecrets, addUrlSecrets, namesCredential, publicAddress } from "../transport/credentials.js";
import { createTransport } from "../transport/http.js";
import { addNetworkSecrets, httpUrl } from "../transport/network.js";
import type { Send, Service } from "./service.js";
import type { ProviderSettings } from "./settings.js";

export interface Provider<Settings extends ProviderSettings> {
  readonly settings: z.ZodType<Settings>;
  /** The base address, where the entry has no `url`. */
  defaultUrl?(env: AdapterContext["env"], settings: Settings): string | undefined;
  /** Turns the path of an address, as people copy it, into that of the API's base. It has no closing slash. */
  basePath(path: string, settings: Settings, env: AdapterContext["env"]): string;
  /** Where the key is looked for when the entry has no `apiKey`. */
  readonly keyVariables: readonly string[];
  readonly worksWithoutKey?: boolean;
  /** Credentials other than the key. */
  otherSecrets?(settings: Settings, env: AdapterContext["env"]): readonly (string | undefined)[];
  /** The header that takes the key as it is. By default it goes as a bearer token. */
  readonly keyHeader?: string;
  /** Whether the API is known to continue a last message that is the assistant's. */
  takesPrefill?(settings: Settings): boolean;
  /** Where the entry signs in through its cloud and has no key: what gives its bearer tokens. */
  signIn?(settings: Settings, adapterContext: AdapterContext): Promise<Service["token"]> | undefined;
  connect(service: Service<Settings>): Send | Promise<Send>;
}

/** APIs that take one prompt, and no conversation. */
const ONE_SHOT_APIS = new Set<string | undefined>(["images", "speech"]);

export function defineProvider<Settings extends ProviderSettings>(provider: Provider<Settings>): Adapter<Settings> {
  return {
    kind: "provider",
    settings: provider.settings,

    describe(settings: Settings, adapterContext: AdapterContext): ReturnType<Adapter["describe"]> {
      const { env, secrets } = adapterContext;
      const base = baseOf(provider, settings, env);
      secrets.add(keyOf(provider, settings, env) ?? "", "apiKey");
      for (const secret of provider.otherSecrets?.(settings, env) ?? []) secrets.add(secret ?? "");
      addUrlSecrets(base.href, secrets);
      addHeaderSecrets(settings.headers, secrets);
      addCredentials(secrets, [settings.headers ?? {}, Object.fromEntries(base.searchParams)]);
      addNetworkSecrets(settings, adapterContext);
      const endpoint = secrets.mask(publicAddress(base)).replace(/\/\/localhost(?=[:/]|$)/, "//127.0.0.1");
      const memory = ONE_SHOT_APIS.has(settings.api) ? "none" : "history";
      return {
        identity: `${settings.model} at ${endpoint}`,
        endpoint,
        memory,
        ...(provider.takesPrefill?.(settings) && { prefill: true }),
      };
    },

    async connect(settings: Settings, adapterContext: AdapterContext): Promise<Model> {
      const token = await provider.signIn?.(settings, adapterContext);
      const apiKey = token ? undefined : keyOf(provider, settings, adapterContext.env);
      const headers = headersOf(token ? { ...provider, worksWithoutKey: true } : provider, settings, apiKey);
      const base = baseOf(provider, settings, adapterContext.env);
      const transport = await createTransport(settings, adapterContext);
      const send = await provider.connect({ settings, adapterContext, base, headers, token, transport });
      // The whole conversation goes with each request, so a session has nothing of its own.
      const session = { send, close: () => Promise.resolve() };
      return { releasesSignal: true, open: () => session, close: transport.close };
    },
  };
}

function baseOf<Settings extends ProviderSettings>(
  provider: Provider<Settings>,
  settings: Settings,
  env: AdapterContext["env"],
): URL {
  const address = httpUrl.safeParse(settings.url ?? provider.defaultUrl?.(env, settings)).data;
  if (!address) {
    throw new InputError({
      message: `There is no valid address for the model "${settings.model}".`,
      hint: 'Set "url" to the base address of its API, starting with https:// or http://.',
    });
  }
  const base = new URL(address);
  base.pathname = provider.basePath(base.pathname.replace(/\/+$/, ""), settings, env);
  return base;
}

type KeyRules = Pick<Provider<ProviderSettings>, "keyVariables" | "keyHeader" | "worksWithoutKey">;

function keyOf(
  { keyVariables }: KeyRules,
  { apiKey }: ProviderSettings,
  env: AdapterContext["env"],
): string | undefined {
  return apiKey ?? keyVariables.map((name) => env[name]?.trim()).find(Boolean);
}

function headersOf(rules: KeyRules, settings: ProviderSettings, apiKey: string | undefined): Record<string, string> {
  const own = Object.fromEntries(
    Object.entries(settings.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
  );
  if (apiKey)
    return { ...(rules.keyHeader ? { [rules.keyHeader]: apiKey } : { authorization: `Bearer ${apiKey}` }), ...own };
  if (rules.worksWithoutKey || Object.keys(own).some(namesCredential)) return own;
  throw new InputError({
    message: `There is no API key for the model "${settings.model}".`,
    hint: `Set ${rules.keyVariables[0]} in the environment, or add "apiKey: \${YOUR_VARIABLE}" to the entry.`,
  });
}
