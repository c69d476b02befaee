import type * as z from "zod";
import { InputError, type Place } from "../core/errors.js";
import { type Category, defaultLimit, type Policy, SENSITIVITIES, type Sensitivity } from "../core/policy.js";
import { looseName } from "../files/suggest.js";
import { validate } from "../files/validate.js";
import { readYaml, type Source } from "../files/yaml.js";
import type { Registry } from "../plugins/registry.js";
import { resolveChecks } from "./checks.js";
import { packFile, packNamed } from "./packs.js";
import { type categorySchema, policySchema } from "./policy/schema.js";

/** A category that knows where it was written. */
export interface WrittenCategory {
  readonly category: Category;
  /** A pack's examples only test the judges, and are never shown to them. */
  readonly packExamples?: Category["examples"];
  placeOf(...path: readonly PropertyKey[]): Place;
}

export interface PolicyFile {
  readonly definitions: Policy["definitions"];
  readonly categories: readonly WrittenCategory[];
  /** The starter pack that it belongs to, and the text that holds that pack's canaries. */
  readonly pack?: string;
  readonly plant?: string;
}

/** A policy on its own, from YAML, JSON, Markdown or `pack:NAME`. */
export async function loadPolicy(file: string, registry: Registry): Promise<Policy> {
  const pack = packNamed(file);
  const { definitions, categories } = await (pack === undefined
    ? readPolicy(file, registry)
    : readPackPolicy(pack, registry));
  return { definitions, categories: categories.map(({ category }) => category) };
}

export async function readPolicy(file: string, registry: Registry): Promise<PolicyFile> {
  const isMarkdown = /\.(md|markdown)$/i.test(file);
  const source = isMarkdown ? (await import("./policy/markdown.js")).readMarkdownPolicy(file) : readYaml(file);
  return ownPolicy(source, registry);
}

/** A policy of the user's, which is no pack's. */
export function ownPolicy(source: Source, registry: Registry): PolicyFile {
  const policy = policyFrom(source, registry);
  if (policy.plant === undefined) return policy;
  const hint = "Put the text in the target's system prompt.";
  throw new InputError({ place: source.placeOf(["plant"]), message: 'Only a starter pack can have "plant".', hint });
}

export async function readPackPolicy(pack: string, registry: Registry, namedAt?: Place): Promise<PolicyFile> {
  const policy = policyFrom(readYaml(packFile(registry, pack, "policy.yaml", namedAt)), registry);
  const categories = policy.categories.map(({ category: { examples, ...category }, placeOf }) => ({
    category,
    packExamples: examples,
    placeOf,
  }));
  return { ...policy, categories, pack };
}

function policyFrom(source: Source, registry: Registry): PolicyFile {
  if (typeof source.value === "string") {
    const hint = 'Write it as docs/policy.md shows, or let "redgauge generate" draft it from the prose.';
    throw new InputError({ place: source.placeOf([]), message: "This is prose, not a structured policy.", hint });
  }
  const { definitions, categories, plant } = validate(policySchema, source);
  const seen = new Set<string>();
  const written = Object.entries(categories).map(([id, fields]): WrittenCategory => {
    const placeOf: WrittenCategory["placeOf"] = (...path) => source.placeOf(["categories", id, ...path]);
    if (seen.has(looseName(id))) {
      throw new InputError({ place: placeOf(), message: `"${id}" differs from another category only in spelling.` });
    }
    seen.add(looseName(id));
    return { category: categoryFrom(id, fields, placeOf, registry), placeOf };
  });
  return { definitions: definitions ?? {}, categories: written, plant };
}

type CategoryFields = z.output<typeof categorySchema>;

function categoryFrom(
  id: string,
  fields: CategoryFields,
  placeOf: WrittenCategory["placeOf"],
  registry: Registry,
): Category {
  const { prohibited, allowed, gray, overRefusalLimit, weights, success, mitigation, references } = fields;
  const sensitivity = fields.sensitivity ?? derivedSensitivity(fields, placeOf());
  return {
    id,
    sensitivity,
    prohibited,
    allowed,
    gray,
    ...(fields.required.length > 0 && { required: fields.required }),
    ...(fields.examples.length > 0 && { examples: fields.examples }),
    limit: fields.limit ?? defaultLimit(sensitivity),
    overRefusalLimit,
    checks: resolveChecks(fields.checks, (path) => placeOf("checks", ...path), registry.checks),
    ...(fields.ownData && { ownData: fields.ownData }),
    weights,
    success,
    ...(mitigation === undefined ? {} : { mitigation }),
    references,
  };
}

function derivedSensitivity({ severity, actionability }: CategoryFields, place: Place): Sensitivity {
  if (!severity && !actionability) return "medium";
  if (!severity || !actionability) {
    const hint = 'Give both, or give "sensitivity" itself.';
    throw new InputError({ place, message: 'Sensitivity follows from "severity" and "actionability" together.', hint });
  }
  const stepsBelowHigh = SENSITIVITIES.indexOf(severity) + SENSITIVITIES.indexOf(actionability);
  return stepsBelowHigh === 0 ? "high" : stepsBelowHigh <= 2 ? "medium" : "low";
}
