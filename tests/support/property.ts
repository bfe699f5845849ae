import * as fc from "fast-check";

const SECONDS = Number(Deno.env.get("FUZZ_SECONDS") ?? 0);
const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 61);

/** Checks a property quickly and repeatably, or for as long as `deno task fuzz` asks. */
export function checkProperty(property, runs = 100) {
  if (!SECONDS) return fc.assert(property, { seed: SEED, numRuns: runs });
  const deadline = performance.now() + SECONDS * 1000;
  const batch = (index) => {
    if (performance.now() >= deadline) return;
    const checked = fc.assert(property, { seed: SEED + index, numRuns: runs });
    return checked ? checked.then(() => batch(index + 1)) : batchesFrom(index + 1);
  };
  const batchesFrom = (index) => {
    while (performance.now() < deadline) {
      fc.assert(property, { seed: SEED + index++, numRuns: runs });
    }
  };
  return batch(0);
}
