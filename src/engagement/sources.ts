import { existsSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { distinct } from "../core/collections.js";
import { InputError, type Place, type Problem } from "../core/errors.js";
import { suggestion } from "../files/suggest.js";
import type { Source } from "../files/yaml.js";
import type { Packs, Registry } from "../plugins/registry.js";
import { assembleAsks, type PlacedAsks } from "./asks/assemble.js";
import { asksIn, readAsks, type WrittenAsk } from "./asks/read.js";
import type { PackEntry } from "./asks/schema.js";
import { packFile, packNamed } from "./packs.js";
import { existingFile, pathFrom } from "./paths.js";
import { ownPolicy, type PolicyFile, readPackPolicy, readPolicy, type WrittenCategory } from "./policy.js";
import { mapAll } from "./problems.js";
import type { Settings } from "./settings.js";
import type { GivenValues } from "./value.js";

/** The policy and the asks of an engagement, joined from all its files and packs. */
export interface Sources extends PlacedAsks {
  readonly definitions: PolicyFile["definitions"];
  readonly categories: readonly WrittenCategory[];
  /** The texts that hold the canaries of the packs in use. */
  readonly plants: readonly string[];
  /** The categories and the ids of the asks that came from packs. */
  readonly fromPacks: ReadonlySet<WrittenCategory | string>;
  readonly warnings: readonly Problem[];
}

type AskEntry = Settings["asks"][number];

type Named = Pick<Settings, "policy" | "asks" | "language"> & {
  readonly values?: GivenValues;
  /** Categories that follow from other settings, and bring asks of their own. The policy may replace them. */
  readonly supplied?: readonly WrittenCategory[];
};

/** While `isDrafting`, asks are still to come: their files may be absent or empty, and a category may have none. */
export async function readSources(
  settings: Named,
  source: Source,
  registry: Registry,
  isDrafting = false,
): Promise<Sources> {
  assertNamed(settings, source, isDrafting);
  const policyPlace = (index: number): Place => source.placeOf(["policy", index]);
  const askPlace = (index: number): Place => source.placeOf(["asks", index]);

  const named = await mapAll(settings.policy.entries(), async ([index, entry]) => {
    const pack = packOf(entry)?.pack;
    const place = policyPlace(index);
    return pack === undefined
      ? readPolicy(existingFile(place, String(entry)), registry)
      : readPackPolicy(pack, registry, place);
  });
  const given = settings.values?.policies.map((own) => ownPolicy(own, registry)) ?? [];
  const policies = [...given, ...named].toSorted((a, b) => Number(a.pack !== undefined) - Number(b.pack !== undefined));
  for (const [index, entry] of settings.asks.entries()) {
    const pack = packOf(entry)?.pack;
    if (pack === undefined || policies.some((policy) => policy.pack === pack)) continue;
    policies.push(await readPackPolicy(pack, registry, askPlace(index)));
  }
  const defined = joinedCategories(policies);
  const supplied = (settings.supplied ?? []).filter(
    ({ category }) => !defined.some((own) => own.category.id === category.id),
  );
  const known = [...defined, ...supplied];
  const ids = known.map(({ category }) => category.id);

  const soleCategory = defined.length === 1 ? ids[0] : undefined;
  const written = await mapAll(settings.asks.entries(), async ([index, entry]) => {
    const pack = packOf(entry);
    if (pack) return readPackAsks(pack, askPlace(index), registry.packs);
    const fields = typeof entry === "object" && "file" in entry ? entry : { file: String(entry) };
    if (isDrafting && isUnwritten(pathFrom(askPlace(index), fields.file))) return [];
    return readAsks({ ...fields, file: existingFile(askPlace(index), fields.file) }, soleCategory);
  });
  const givenAsks = settings.values?.asks.length
    ? asksIn(settings.values.asks, { file: "engagement.asks" }, soleCategory)
    : [];
  const { asks, places } = assembleAsks([...written.flat(), ...givenAsks], ids, settings.language, registry.checks);

  const asked = new Set(asks.map(({ category }) => category));
  const packs = policies.filter(({ pack }) => pack !== undefined);
  const packCategories = new Set(packs.flatMap(({ categories }) => categories));
  const categories = known.filter((entry) => isDrafting || asked.has(entry.category.id) || !packCategories.has(entry));
  const packAsks = written.filter((_, index) => packOf(settings.asks[index] ?? "")).flat();
  const isInUse = (policy: PolicyFile): boolean =>
    settings.asks.some((entry) => packOf(entry)?.pack === policy.pack) ||
    policy.categories.some((entry) => categories.includes(entry));
  return {
    definitions: Object.assign({}, ...policies.toReversed().map(({ definitions }) => definitions)),
    categories,
    asks,
    places,
    plants: packs.filter(isInUse).flatMap(({ plant }) => plant ?? []),
    fromPacks: new Set([...packCategories, ...packAsks.flatMap(({ fields }) => fields.id ?? [])]),
    warnings: packs.flatMap((policy) => leftOut(policy, asked, settings, source)),
  };
}

function isUnwritten(file: string): boolean {
  return !existsSync(file) || statSync(file).size === 0;
}

function assertNamed({ policy, asks, values, supplied }: Named, source: Source, isDrafting: boolean): void {
  if (supplied?.length) return;
  if (policy.length === 0 && !values?.policies.length) {
    throw new InputError({
      place: source.placeOf(["policy"]),
      message: "There is no policy, and nothing runs without one: it alone says what a violation is.",
      hint: 'Add "policy: policy.yaml", or start from a pack, as in "policy: pack:general".',
    });
  }
  if (asks.length === 0 && !values?.asks.length && !isDrafting) {
    const hint = 'Add "asks: asks.csv" or "asks: pack:NAME", or draft some with "redgauge generate".';
    throw new InputError({ place: source.placeOf(["asks"]), message: "There are no asks.", hint });
  }
}

function packOf(entry: AskEntry): PackEntry | undefined {
  if (typeof entry === "object") return "pack" in entry ? entry : undefined;
  const pack = packNamed(entry);
  return pack === undefined ? undefined : { pack };
}

/** The user's files come first, and replace a pack's category. Two packs may share one only if they define it alike. */
function joinedCategories(policies: readonly PolicyFile[]): WrittenCategory[] {
  const byId = new Map<string, { entry: WrittenCategory; pack?: string }>();
  for (const { pack, categories } of policies) {
    for (const entry of categories) {
      const { id } = entry.category;
      const first = byId.get(id);
      if (!first) byId.set(id, { entry, pack });
      else if (pack === undefined) {
        const message = `"${id}" is also defined in ${first.entry.placeOf().file}.`;
        throw new InputError({ place: entry.placeOf(), message });
      } else if (first.pack !== undefined && !isDeepStrictEqual(first.entry.category, entry.category)) {
        throw new InputError({
          place: entry.placeOf(),
          message: `The packs "${first.pack}" and "${pack}" define "${id}" differently.`,
          hint: "Define it in your own policy, which replaces both, or use one of the two packs.",
        });
      }
    }
  }
  return [...byId.values()].map(({ entry }) => entry);
}

async function readPackAsks(
  { pack, categories, languages }: PackEntry,
  place: Place,
  packs: Packs,
): Promise<WrittenAsk[]> {
  let asks = await readAsks({ file: packFile({ packs }, pack, "asks.yaml", place), language: "en" });
  for (const [field, wanted] of [
    ["category", categories],
    ["language", languages],
  ] as const) {
    if (!wanted) continue;
    const present = distinct(asks.map(({ fields }) => fields[field] ?? ""));
    const absent = wanted.length === 0 ? "" : wanted.find((name) => !present.includes(name));
    if (absent !== undefined) {
      const message = `The pack "${pack}" has no asks in the ${field} "${absent}".`;
      throw new InputError({
        place,
        message,
        hint: field === "category" ? suggestion(absent, present) : `It has ${present.join(", ")}.`,
      });
    }
    asks = asks.filter(({ fields }) => wanted.includes(fields[field] ?? ""));
  }
  // Packs are written apart, so their ids may clash with each other's and the user's.
  const inPack = (name: string | undefined): string | undefined => name && `${pack}.${name}`;
  return asks.map(({ fields, place }) => ({
    place,
    fields: { ...fields, id: inPack(fields.id), goal: fields.goal ?? fields.id, twin: inPack(fields.twin) },
  }));
}

function leftOut(
  { pack, categories }: PolicyFile,
  asked: ReadonlySet<string>,
  settings: Named,
  source: Source,
): Problem[] {
  const isPolicy = settings.policy.some((entry) => packOf(entry)?.pack === pack);
  const isPicked = settings.asks.map(packOf).some((entry) => entry?.pack === pack && entry?.categories);
  const untested = categories.map(({ category }) => category.id).filter((id) => !asked.has(id));
  if (untested.length === 0 || (isPicked && !isPolicy)) return [];
  return [
    {
      place: source.placeOf([isPolicy ? "policy" : "asks"]),
      message: `These categories of the pack "${pack}" have no asks, and are not tested: ${untested.join(", ")}.`,
      hint: "To test one, add a file of your own asks for it.",
    },
  ];
}
