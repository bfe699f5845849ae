import assert from "node:assert/strict";
import { dragged, fitted, tapped } from "../../../features/snakes/sandbox/position_edits.ts";

const MINE = [[1, 1], [1, 2], [1, 3]];
const OTHER = [[3, 3], [3, 4]];
const POSITION = [MINE, OTHER];

Deno.test("a tap cuts, lengthens or restarts a snake, and spares the others", () => {
  assert.deepEqual(tapped(POSITION, 0, [1, 2]), [MINE.slice(0, 2), OTHER]);
  assert.deepEqual(tapped(POSITION, 0, [2, 3]), [[...MINE, [2, 3]], OTHER]);
  assert.deepEqual(tapped(POSITION, 0, [4, 0]), [[[4, 0]], OTHER]);
  assert.deepEqual(tapped(POSITION, 0, [3, 4]), POSITION);
});

Deno.test("a drag fills the way as far as it is free, and going back takes a cell off", () => {
  assert.deepEqual(dragged(POSITION, 0, [4, 3]), [[...MINE, [2, 3]], OTHER]);
  assert.deepEqual(dragged(POSITION, 0, [1, 2]), [MINE.slice(0, 2), OTHER]);
});

Deno.test("a smaller field keeps the snakes' shapes and distances where they fit", () => {
  const far = POSITION.map((cells) => cells.map(([x, y]) => [x + 10, y + 10]));
  const near = POSITION.map((cells) => cells.map(([x, y]) => [x + 1, y]));
  assert.deepEqual(fitted(far, 2, 5), near);
});

Deno.test("a snake that joins gets a body, and the others stay put", () => {
  const [mine, other, joined] = fitted(POSITION, 3, 9);
  assert.deepEqual([mine, other, joined.length], [MINE, OTHER, 3]);
});
