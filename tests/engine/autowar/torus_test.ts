import assert from "node:assert/strict";
import { Torus } from "../../../engine/autowar/machine/torus.ts";
import { FIELD_SIZES } from "../../../engine/autowar/rules.ts";

const cellsOf = (size) => [...Array(size * size).keys()];
const cornersAndMiddle = (size) => [0, size - 1, size * size - size, size * size - 1, size * 5 + 4];

function distance(size, from, to) {
  const around = (gap) => Math.min(Math.abs(gap), size - Math.abs(gap));
  return around(from % size - to % size) + around(Math.floor(from / size) - Math.floor(to / size));
}

Deno.test("the tables give every distance, across every edge", () => {
  for (const size of FIELD_SIZES) {
    for (const from of cornersAndMiddle(size)) {
      assert.deepEqual(
        cellsOf(size).map((to) => Torus.ofSize(size).distance(from, to)),
        cellsOf(size).map((to) => distance(size, from, to)),
      );
    }
  }
});

Deno.test("a radius takes in each other cell within it once", () => {
  for (const size of FIELD_SIZES) {
    const { cells, tiledIndices, offsets, cellsWithin } = Torus.ofSize(size);
    for (const from of cornersAndMiddle(size)) {
      for (let radius = 1; radius <= size; radius++) {
        const reached = offsets.subarray(0, cellsWithin[radius])
          .map((offset) => cells[tiledIndices[from] + offset]);
        assert.deepEqual(
          [...reached.sort()],
          cellsOf(size).filter((to) => to !== from && distance(size, from, to) <= radius),
        );
      }
    }
  }
});
