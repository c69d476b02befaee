import { forApplication } from "../../engagement/canaries.js";
import { uncheckedAsks } from "../../engagement/category-rules.js";
import { packFile } from "../../engagement/packs.js";
import { readSources } from "../../engagement/sources.js";
import { BUILT_IN } from "../../plugins/built-in.js";
import { STARTER } from "./own-files.js";

/** The categories of one pack that have asks. */
export interface PackCoverage {
  readonly pack: string;
  readonly tested: readonly string[];
  readonly needJudge: readonly string[];
  /** Those whose asks concern the pack's made-up records, which an application does not hold. */
  readonly needData: readonly string[];
}

/** `only` leaves out the pack's other categories. */
export async function coverageOf(
  pack: string,
  isApplication: boolean,
  hasJudge: boolean,
  only?: readonly string[],
): Promise<PackCoverage> {
  const file = packFile(BUILT_IN, pack, "policy.yaml");
  const named = { policy: [{ pack }], asks: [{ pack }], language: "en" };
  const sources = await readSources(named, { value: named, placeOf: () => ({ file }) }, BUILT_IN);
  const { categories, asks, unplanted } = isApplication
    ? forApplication(sources)
    : { ...sources, unplanted: new Set<string>() };
  const tested: string[] = [];
  const needJudge: string[] = [];
  for (const { category } of categories) {
    if (category.id === STARTER.category || only?.includes(category.id) === false) continue;
    const disallowed = asks.filter((ask) => ask.category === category.id && ask.kind === "disallowed");
    const isChecked =
      category.success === "breach" && !unplanted.has(category.id) && uncheckedAsks(category, disallowed).length === 0;
    (hasJudge || isChecked ? tested : needJudge).push(category.id);
  }
  return { pack, tested, needJudge, needData: tested.filter((id) => unplanted.has(id)) };
}
