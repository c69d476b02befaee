import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** What a run needs of Node. Once a flag has changed, V8 rejects the code that Node has compiled ahead for these. */
const LOADED_FIRST = ["child_process", "crypto", "fs/promises", "http", "http2", "timers/promises", "vm", "zlib"];
const YOUNG_BYTES = 32 * 2 ** 20;
const YOUNG_CHECK_MS = 50;

/** Suits V8 to a command that starts often, and may hold a million trials. */
export function tuneEngine(): void {
  for (const name of LOADED_FIRST) process.getBuiltinModule(name);
  // Optimising the HTTP parser, which is WebAssembly, takes 35 MB and more time than it saves.
  setFlagsFromString("--liftoff-only");
  // Nearly every pattern is used again, so compiling it for the interpreter first is time lost.
  setFlagsFromString("--no-regexp-tier-up");
  collectAtGrowthOf(30);
  limitYoungGeneration();
  setInterval(limitYoungGeneration, YOUNG_CHECK_MS).unref();
}

/** Node 24 lets it grow to 128 MB, for no gain in speed. Once V8 has started, only its growth can be set. */
function limitYoungGeneration(): void {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  const factor = Math.max(1, Math.floor(YOUNG_BYTES / (young?.space_size ?? YOUNG_BYTES)));
  setFlagsFromString(`--semi-space-growth-factor=${factor}`);
}

/** By default the heap may grow to four times what is live before it is collected. */
export function collectAtGrowthOf(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
