import assert from "node:assert/strict";
import { blankCard, cellAt, withCell } from "../../../engine/snakes/card.ts";
import {
  afterStroke,
  anyOfThem,
  cellsBetween,
} from "../../../features/snakes/editor/card_edits.ts";
import { card } from "./cards.ts";

const TAIL = { tool: "enemyTail", negated: false, group: null };
const [AHEAD, FURTHER, HEAD] = [cellAt(3, 2), cellAt(3, 1), cellAt(3, 3)];

Deno.test("a tap clears only the very test that the brush would paint", () => {
  const tapped = (word, brush) => afterStroke(card("", [word, 3, 2]), brush, [AHEAD]);
  assert.deepEqual(tapped("T", TAIL), blankCard());
  assert.deepEqual(tapped("T4", TAIL), blankCard());
  assert.deepEqual(tapped("!T", TAIL), card("", ["T", 3, 2]));
  assert.deepEqual(tapped("T4", { ...TAIL, group: 5 }), card("", ["T5", 3, 2]));
});

Deno.test("a stroke paints over its like and spares the head", () => {
  const painted = afterStroke(card("", ["T", 3, 2]), TAIL, [AHEAD, HEAD, cellAt(3, 4)]);
  assert.deepEqual(painted, card("", ["T", 3, 2], ["T", 3, 4]));
});

Deno.test("a brush without a group joins the tests like it", () => {
  const before = card("", ["T4", 3, 2]);
  assert.deepEqual(afterStroke(before, TAIL, [FURTHER]), card("", ["T4", 3, 2], ["T4", 3, 1]));
  const wall = afterStroke(before, { ...TAIL, tool: "wall" }, [FURTHER]);
  assert.deepEqual(wall, card("", ["T4", 3, 2], ["#", 3, 1]));
});

Deno.test("a stroke from the head moves it, whatever the brush", () => {
  const before = card("", ["T", 3, 2]);
  const expected = withCell(blankCard(FURTHER), AHEAD, before.cells[AHEAD]);
  assert.deepEqual(afterStroke(before, TAIL, [HEAD, AHEAD, FURTHER]), expected);
});

Deno.test("a quick drag skips no cell", () => {
  assert.deepEqual(cellsBetween(cellAt(6, 0), cellAt(3, 3)), [12, 18, 24]);
  assert.deepEqual(cellsBetween(HEAD, HEAD), []);
});

Deno.test("several tails at once become a free OR group, but several walls stay", () => {
  const tails = card("", ["T", 3, 2], ["T", 3, 1], ["_4", 0, 0]);
  assert.deepEqual(anyOfThem(tails), card("", ["T5", 3, 2], ["T5", 3, 1], ["_4", 0, 0]));
  assert.equal(anyOfThem({ ...tails, join: "or" }), null);
  assert.equal(anyOfThem(card("", ["#", 2, 2], ["#", 2, 1])), null);
});
