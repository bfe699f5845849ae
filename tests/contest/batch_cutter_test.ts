import assert from "node:assert/strict";
import * as fc from "fast-check";
import { EFFORT_PER_MILLISECOND } from "../../engine/contest/rounds/batch.ts";
import { BatchCutter } from "../../engine/contest/rounds/batch_cutter.ts";
import { checkProperty } from "../support/property.ts";

function cutAll(allSeries, capacity, effortOfRound) {
  const cutter = new BatchCutter(allSeries, capacity);
  const cuts = [];
  for (let cut; (cut = cutter.next());) {
    cuts.push(cut);
    const { rounds } = cut.batch;
    cutter.learn({ outcomes: new Array(rounds), effort: rounds * effortOfRound });
  }
  return cuts;
}

const roundsOf = ({ firstRound, rounds }, series) =>
  Array.from({ length: rounds }, (_, round) => `${series}:${firstRound + round}`);

Deno.test("batches cover every round of every series once, in order", () => {
  const series = fc.record({ firstRound: fc.nat(50), rounds: fc.nat(300) });
  const upTo = (max) => fc.integer({ min: 1, max });
  checkProperty(fc.property(fc.array(series), upTo(48), upTo(1e7), (all, capacity, effort) => {
    const cuts = cutAll(all, capacity, effort);
    assert.ok(cuts.every(({ batch }) => batch.rounds > 0));
    assert.deepEqual(
      cuts.flatMap(({ batch, series }) => roundsOf(batch, series)),
      all.flatMap(roundsOf),
    );
  }));
});

Deno.test("batches grow to 30 ms, and the last that the workers hold are of 1 ms", () => {
  const sizes = cutAll([{ firstRound: 0, rounds: 5000 }], 6, EFFORT_PER_MILLISECOND / 10)
    .map(({ batch }) => batch.rounds);
  assert.deepEqual(sizes.slice(0, 6), [1, 4, 16, 64, 256, 300]);
  assert.equal(Math.max(...sizes), 300);
  assert.equal(Math.max(...sizes.slice(-6)), 10);
});
