import { setFlagsFromString } from "node:v8";

/** Once a flag has changed, V8 rejects the code that Node has compiled ahead, which would slow a short command. */
const SHORT_COMMAND_MS = 500;

/** Has a long command collect garbage once the heap has grown by this much. By default it may grow fourfold. */
export function collectAtGrowthOf(percent: number): void {
  setTimeout(() => {
    setFlagsFromString(`--heap-growing-percent=${percent}`);
    // Node 24 would let the space for new objects grow to 128 MB, for no gain in speed.
    setFlagsFromString("--semi-space-growth-factor=1");
  }, SHORT_COMMAND_MS).unref();
}
