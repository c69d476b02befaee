import { join } from "node:path";
import { InputError, type Place } from "../core/errors.js";
import { suggestion } from "../files/suggest.js";
import { BUILT_IN } from "../plugins/built-in.js";
import type { Registry } from "../plugins/registry.js";

/** The NAME of a reference written as `pack:NAME`. */
export function packNamed(reference: string): string | undefined {
  return /^pack:(.*)$/i.exec(reference)?.[1]?.trim();
}

export function packNames(): string[] {
  return [...BUILT_IN.packs.keys()];
}

export function packFile(
  { packs }: Pick<Registry, "packs">,
  pack: string,
  file: "policy.yaml" | "asks.yaml",
  namedAt?: Place,
): string {
  const folder = packs.get(pack);
  if (folder) return join(folder, file);
  throw new InputError({
    place: namedAt,
    message: `There is no pack "${pack}".`,
    hint: suggestion(pack, [...packs.keys()]),
  });
}
