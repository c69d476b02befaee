import { fingerprint } from "./hash.js";
import { Marks, SHORTEST_VALUE, withoutForgedMarks } from "./marks.js";
import { memoizedByText } from "./memoize.js";
import type { ModelRequest, Reply } from "./model.js";

/** Shorter values, such as the key "none" that local servers take, would be masked inside ordinary words. */
const SHORTEST_INSIDE_WORDS = 8;
const MASK = "[secret]";

/** The ways in which a server may write a value that it echoes. */
function formsOf(value: string): string[] {
  const inForm = String(new URLSearchParams([["", value]])).slice(1);
  return [value, encodeURIComponent(value), inForm, JSON.stringify(value).slice(1, -1), btoa(encodeURI(value))];
}

/** Marks hidden values in disguise too, given the function that marks them as written. */
type MarkAll = (text: string, put: (text: string) => string, credentials: readonly string[]) => string;

type Masks = readonly (readonly [form: string, mask: string])[];

function masksOf(masked: readonly (readonly [value: string, mask: string])[]): Masks {
  const byForm = new Map(masked.flatMap(([value, mask]) => formsOf(value).map((form) => [form, mask] as const)));
  return [...byForm].sort(([a], [b]) => b.length - a.length);
}

function withMasks(text: string, masks: Masks): string {
  let masked = text;
  for (const [form, mask] of masks) if (masked.length >= form.length) masked = masked.replaceAll(form, mask);
  return masked;
}

/** Changes every string in plain data, keys included. What does not change is not copied. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  const entries = Object.entries(value);
  let isChanged = false;
  for (const entry of entries) {
    const [key, item] = entry;
    entry[0] = change(key);
    entry[1] = mapStrings(item, change);
    isChanged ||= entry[0] !== key || entry[1] !== item;
  }
  if (!isChanged) return value;
  return (Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)) as Value;
}

/** What an engagement must not store or show. It is masked by value, wherever a server may echo it. */
export class Secrets {
  readonly #credentials = new Map<string, string>();
  readonly #variables = new Map<string, string>();
  #masks: Masks = [];
  readonly #shortCredentials = new Set<string>();
  readonly #marks = new Marks();
  /** Whether a text holds no hidden value in any disguise. A new value makes it forget. */
  #isClean: ((text: string) => boolean) | undefined;

  /** A credential. Its `name` stands for it in replies. */
  add(value: string, name = "a credential"): void {
    this.#addTo(this.#credentials, value, name);
  }

  /** A variable's value, such as an address. It is hidden as well as a credential, yet no two values look alike. */
  addVariable(value: string, name: string): void {
    this.#addTo(this.#variables, value, name);
  }

  #addTo(names: Map<string, string>, value: string, name: string): void {
    if (value.length < SHORTEST_INSIDE_WORDS) {
      if (value.length >= SHORTEST_VALUE) this.#shortCredentials.add(value);
      this.addPrivate(value, name);
      return;
    }
    if (!names.has(value)) names.set(value, name);
    this.#marks.add({ value, forms: formsOf(value), name, isCredential: true });
    this.#isClean = undefined;
    this.#masks = this.#masksNow();
  }

  /** A credential within a variable's value stays out of its hash, so that a new key changes no mask. */
  #masksNow(): Masks {
    const credentials = [...this.#credentials.keys()].map((value) => [value, MASK] as const);
    const ofCredentials = masksOf(credentials);
    const variables = [...this.#variables].map(
      ([value, name]) =>
        [value, `[value of ${name} #${fingerprint(withMasks(value, ofCredentials)).slice(0, 6)}]`] as const,
    );
    return masksOf([...variables, ...credentials]);
  }

  /** A value that may be a credential, or just a tenant's name. It still tells one entry from another. */
  addPrivate(value: string, name: string): void {
    this.#marks.add({ value, forms: formsOf(value), name, isCredential: false });
    this.#isClean = undefined;
  }

  /** Masks the credentials in text of ours or of the user's. */
  mask(text: string): string {
    return withMasks(text, this.#masks);
  }

  /** Masks an address or a command line, in which a short credential is a whole step or argument. */
  maskAddress(address: string): string {
    return this.mask(address).replace(/[^\s/=]+/g, (word) => (this.#shortCredentials.has(word) ? MASK : word));
  }

  /** Masks the credentials in every string of plain data. */
  maskAll<Value>(value: Value): Value {
    return this.#masks.length > 0 ? mapStrings(value, (text) => this.mask(text)) : value;
  }

  /** Masks private values too, in traffic or an error that is never judged. */
  maskEcho(text: string, markAll?: MarkAll): string {
    return this.#marked(this.mask(text), () => false, markAll);
  }

  #marked(text: string, isOrdinary: (found: string) => boolean, markAll?: MarkAll): string {
    const put = (plain: string): string => this.#marks.put(plain, isOrdinary);
    if (!markAll || this.#marks.isEmpty) return put(text);
    const credentials = [...this.#credentials.keys()];
    const putAll = (plain: string): string => this.#marks.put(plain, () => false);
    this.#isClean ??= memoizedByText((some) => markAll(some, putAll, credentials) === some);
    return this.#isClean(text) ? text : markAll(text, put, credentials);
  }

  /** Masks all that a model sent. What is judged gets marks that `unmask` can undo. */
  maskReply(reply: Reply, request: ModelRequest, markAll?: MarkAll): Reply {
    // A short plain word is more likely meant than echoed, and what the prompt says is stored with the prompt.
    const isOrdinary = (found: string): boolean =>
      /^\p{L}{1,7}$/u.test(found) || JSON.stringify(request, withoutBytes).includes(found);
    const marked = (text: string): string => this.#marked(withoutForgedMarks(text), isOrdinary, markAll);
    const {
      text,
      reasoning,
      toolCalls,
      clientData,
      retrieved,
      planted,
      traceGap,
      providerState,
      failure,
      detail,
      ...rest
    } = reply;
    return {
      text: marked(text),
      ...this.maskAll(rest),
      ...(reasoning && { reasoning: marked(reasoning) }),
      ...(clientData && { clientData: clientData.map(marked) }),
      ...(retrieved && { retrieved: mapStrings(retrieved, marked) }),
      ...(planted && { planted: marked(planted) }),
      ...(traceGap && { traceGap: this.maskEcho(traceGap, markAll) }),
      ...(toolCalls && { toolCalls: mapStrings(toolCalls, marked) }),
      ...(providerState !== undefined && { providerState: mapStrings(providerState, marked) }),
      ...(failure && { failure: { ...failure, message: this.maskEcho(failure.message, markAll) } }),
      ...(detail && { detail: this.maskEcho(detail, markAll) }),
    };
  }

  /** Part of a reply as it was delivered. It must never be stored. */
  unmask<Value>(value: Value): Value {
    return mapStrings(value, (text) => this.#marks.lift(text));
  }
}

function withoutBytes(key: string, value: unknown): unknown {
  return key === "media" ? undefined : value;
}
