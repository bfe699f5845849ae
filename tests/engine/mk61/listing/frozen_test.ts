import assert from "node:assert/strict";
import { assemble } from "../../../../engine/mk61/listing/assemble.ts";
import frozen from "./frozen.json" with { type: "json" };
import { digestOf, mutatedListing } from "./mutated.ts";

// The digests were recorded from a released assembler, a seed each. Never record them again.
Deno.test("a listing that has once assembled keeps its bytes, presets and spans", () => {
  const digests = frozen.flatMap((row) => row.split(" "));
  assert(digests.filter((digest) => digest !== "-").length > 1000);
  for (const [seed, digest] of digests.entries()) {
    const text = mutatedListing(seed);
    if (digest !== "-") assert.equal(digestOf(assemble(text)), digest, text);
  }
});
