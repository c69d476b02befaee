let isTuned = false;

/**
 * Trades a little CPU for much memory. Once a flag has changed, V8 rejects the code that Node has compiled ahead for
 * its own modules, so commands call this once those are loaded. The first call stands.
 */
export function tuneEngine(heapGrowthPercent = 30): void {
  if (isTuned) return;
  isTuned = true;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  // Optimising the HTTP parser, which is WebAssembly, takes 35 MB and more time than it saves.
  setFlagsFromString("--liftoff-only");
  // By default the heap may grow to four times what is live before it is collected.
  setFlagsFromString(`--heap-growing-percent=${heapGrowthPercent}`);
}
