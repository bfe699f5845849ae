import assert from "node:assert/strict";
import * as fc from "fast-check";
import { packOutcomes, unpackOutcomes } from "../../../engine/contest/rounds/batch.ts";
import { checkProperty } from "../../support/property.ts";

const outcome = fc.integer({ min: 1, max: 4 }).chain((teams) => {
  const forEachTeam = (value) => fc.array(value, { minLength: teams, maxLength: teams });
  return fc.record({
    tick: fc.nat(1_000_000),
    winner: fc.option(fc.nat(teams - 1)),
    sizes: forEachTeam(fc.nat(1600)),
    scores: forEachTeam(fc.constantFrom(0, 1 / 3, 0.5, 1, 36)),
  }, { noNullPrototype: true });
});

Deno.test("outcomes come through packing and JSON unchanged", () => {
  checkProperty(fc.property(fc.array(outcome), (outcomes) => {
    const sent = JSON.stringify(packOutcomes(outcomes));
    assert.deepEqual(unpackOutcomes(JSON.parse(sent)), outcomes);
  }));
});
