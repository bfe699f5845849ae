import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { forEachInSlices } from "../../engine/job.ts";
import { computedInSlices } from "../../platform/slices.ts";

Deno.test("a short job's value is there at once, and a long one is dropped for a later", async () => {
  const length = signal(2);
  let steps = 0;
  function* count(length) {
    yield* forEachInSlices(Array(length).fill(0), 10, () => steps++);
    return length;
  }
  const counted = computedInSlices(() => count(length.value), 0);
  assert.deepEqual(counted.value, { value: 2 });
  length.value = 1000;
  const dropped = counted.value;
  length.value = 30;
  assert.equal(counted.value.value, 2);
  await Promise.all([dropped.pending, counted.value.pending]);
  assert.deepEqual(counted.value, { value: 30 });
  assert.equal(steps, 2 + 10 + 30);
});
