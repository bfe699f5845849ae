import assert from "node:assert/strict";
import * as fc from "fast-check";
import { EFFORT_PER_MILLISECOND } from "../../../engine/contest/effort.ts";
import { BatchSizer, BatchSplitter } from "../../../engine/contest/rounds/scheduler.ts";
import { checkProperty } from "../../support/property.ts";

const sizeOf = ({ batch }) => batch.reduce((total, { rounds }) => total + rounds, 0);

function splitAll(allSeries, capacity, effortOfRound) {
  const sizer = new BatchSizer();
  const splitter = new BatchSplitter(allSeries, capacity, sizer);
  const batches = [];
  for (let next; (next = splitter.next());) {
    batches.push(next);
    sizer.learn(next.batch, sizeOf(next) * effortOfRound);
  }
  return batches;
}

const roundsOf = ({ firstRound, rounds }, series) =>
  Array.from({ length: rounds }, (_, round) => `${series}:${firstRound + round}`);

Deno.test("batches cover every round of every series once, in order", () => {
  const series = fc.record({ firstRound: fc.nat(50), rounds: fc.nat(300) });
  const upTo = (max) => fc.integer({ min: 1, max });
  checkProperty(fc.property(fc.array(series), upTo(48), upTo(1e7), (all, capacity, effort) => {
    const batches = splitAll(all, capacity, effort);
    assert.deepEqual(
      batches.flatMap(({ batch, firstSeries }) =>
        batch.flatMap((part, at) => roundsOf(part, firstSeries + at))
      ),
      all.flatMap(roundsOf),
    );
  }));
});

Deno.test("batches grow to 30 ms, and the last that the workers hold are of 1 ms", () => {
  const sizes = splitAll([{ firstRound: 0, rounds: 5000 }], 6, EFFORT_PER_MILLISECOND / 10)
    .map(sizeOf);
  assert.deepEqual(sizes.slice(0, 6), [1, 4, 16, 64, 256, 300]);
  assert.equal(Math.max(...sizes), 300);
  assert.equal(Math.max(...sizes.slice(-6)), 10);
});

Deno.test("short series travel together, up to sixteen at a time", () => {
  const batches = splitAll(new Array(1000).fill({ firstRound: 0, rounds: 2 }), 6, 1000);
  assert.equal(Math.max(...batches.map(({ batch }) => batch.length)), 16);
  assert.ok(batches.length < 100);
});
