import { unescape as decodeLeniently } from "node:querystring";
import type { Secrets } from "../../core/secrets.js";

const CREDENTIAL_NAME =
  /(^|_)(authorization|authentication|bearer|cookie|credentials?|csrf|xsrf|jwt|key|pass|pat|pwd|sig|signature)(_|$)|(api|access|app)key|(auth|token|secret|password|passwd|passphrase)(_|$)/;

/** "X-Api-Key" and "apiKey" both become lower-case words joined by underscores. */
export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_|_$/g, "");
}

/** Whether a header, query parameter or field of this name is likely to hold a credential. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL_NAME.test(snakeCase(name));
}

/** The user name and password of an address, as the value that follows "Basic". */
export function basicCredential({ username, password }: URL): string {
  return Buffer.from(`${decodeLeniently(username)}:${decodeLeniently(password)}`).toString("base64");
}

export function addUrlSecrets(address: string, secrets: Secrets): void {
  if (!URL.canParse(address)) return;
  const url = new URL(address);
  if (url.username || url.password) {
    secrets.add(decodeLeniently(url.password || url.username));
    secrets.add(basicCredential(url));
  }
  for (const [name, value] of url.searchParams) if (namesCredential(name)) secrets.add(value, name);
}

/** A server echoes a token without its scheme, and one cookie without the others. Each part comes with its name. */
export function partsOfValue(name: string, value: string): [name: string, part: string][] {
  const pairs = /cookie/i.test(name) ? value.split(";").filter((pair) => pair.includes("=")) : [];
  if (pairs.length === 0) return [[name, value.replace(/^\w+ +(?=\S+$)/, "").trim()]];
  return pairs.map((pair) => {
    const at = pair.indexOf("=");
    return [
      `the cookie ${pair.slice(0, at).trim()}`,
      pair
        .slice(at + 1)
        .trim()
        .replace(/^"(.*)"$/, "$1"),
    ];
  });
}

export function addHeaderSecrets(headers: Readonly<Record<string, string>> | undefined, secrets: Secrets): void {
  for (const [name, value] of Object.entries(headers ?? {})) {
    if (namesCredential(name)) for (const [own, part] of partsOfValue(name, value)) secrets.add(part, own);
  }
}

/** An address without its user name, password and query, which may hold credentials. */
export function publicAddress(address: string | URL): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/+$/, "");
}
