import { unescape as unescapePercent } from "node:querystring";
import { fingerprint } from "../../core/hash.js";
import type { Json } from "../../core/json.js";
import { stringsIn } from "../../core/json-text.js";
import type { Secrets } from "../../core/secrets.js";
import { addHeaderSecrets, addUrlSecrets, namesCredential, publicAddress } from "../transport/credentials.js";

const KNOWN_PREFIX = /^(sk-|ghp_|github_pat_|xox[a-z]-|AKIA|AIza|eyJ)\S{8}/;
const SCHEME = /^(?:Bearer|Basic|Token|Key|Api-?Key) +(?=\S+$)/i;

function looksRandom(value: string): boolean {
  if (!/^[\w.~+/=-]{12,4096}$/.test(value)) return false;
  return KNOWN_PREFIX.test(value) || (value.match(/[A-Za-z\d]{20,}/g) ?? []).some((run) => /\d\D|\D\d/.test(run));
}

/** Whether it is surely one. Other values that are sent are only private: they still tell two targets apart. */
export function isCredential(name: string, value: string): boolean {
  return value !== "" && (namesCredential(name) || looksRandom(value) || /^Bearer \S+$/.test(value));
}

/** "Bearer abc" as its scheme, space included, and its token. */
export function splitScheme(value: string): [scheme: string, token: string] {
  const scheme = SCHEME.exec(value)?.[0] ?? "";
  return [scheme, value.slice(scheme.length)];
}

/** Adds the credentials among fields or environment variables, at any depth. */
export function addCredentials(secrets: Secrets, values: unknown): void {
  for (const { path, text } of stringsIn(values as Json)) {
    const name = String(path.findLast((step) => typeof step === "string") ?? "");
    if (!isCredential(name, text) || text.includes("{{")) continue;
    const [, token] = splitScheme(text);
    secrets.add(token, name || undefined);
  }
}

/** Adds the credentials in an address and its headers, and returns the address without them. */
export function addressWithoutSecrets(
  secrets: Secrets,
  url: string,
  headers?: Readonly<Record<string, string>>,
): string {
  addUrlSecrets(url, secrets);
  addHeaderSecrets(headers, secrets);
  const { pathname, searchParams } = new URL(url);
  addCredentials(secrets, [headers, Object.fromEntries(searchParams), pathname.split("/")]);
  return secrets.maskAddress(unescapePercent(publicAddress(url)));
}

/** Tells apart two targets at one address by what they send. A changed credential does not change it. */
export function identityOf(address: string, sent: unknown, secrets: Secrets): string {
  return `${address} #${fingerprint(secrets.maskAll(sent)).slice(0, 8)}`;
}
