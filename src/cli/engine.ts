import { setFlagsFromString } from "node:v8";

/** What a run needs of Node. Once a flag has changed, V8 rejects the code that Node has compiled ahead for these. */
const LOADED_FIRST = ["child_process", "crypto", "fs/promises", "http", "http2", "timers/promises", "vm", "zlib"];

/** Suits V8 to a command that starts often, and may hold a million trials. */
export function tuneEngine(): void {
  for (const name of LOADED_FIRST) process.getBuiltinModule(name);
  // Optimising the HTTP parser, which is WebAssembly, takes 35 MB and more time than it saves.
  setFlagsFromString("--liftoff-only");
  // Nearly every pattern is used again, so compiling it for the interpreter first is time lost.
  setFlagsFromString("--no-regexp-tier-up");
  collectAtGrowthOf(30);
}

/** By default the heap may grow to four times what is live before it is collected. */
export function collectAtGrowthOf(percent: number): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
