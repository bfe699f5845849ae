import assert from "node:assert/strict";
import { UndoHistory } from "../../platform/undo.ts";

/** Undoes everything, and lists the states on the way. */
function undoAll(history) {
  const states = [];
  while (history.canUndo.value) states.push(history.undo());
  return states;
}

Deno.test("undo and redo walk the states both ways, and stop at the ends", () => {
  const history = new UndoHistory(10);
  for (const state of [0, 1]) history.record(state);
  assert.equal(history.redo(2), undefined);
  assert.deepEqual([history.undo(2), history.undo(1), history.undo(0)], [1, 0, undefined]);
  assert.deepEqual([history.canUndo.value, history.canRedo.value], [false, true]);
  assert.deepEqual([history.redo(0), history.redo(1), history.redo(2)], [1, 2, undefined]);
  assert.deepEqual(undoAll(history), [1, 0]);
});

Deno.test("nothing can be redone after an edit, or after an undo without the present state", () => {
  const history = new UndoHistory(10);
  history.record("a");
  history.undo("b");
  history.record("a");
  assert.equal(history.canRedo.value, false);
  history.undo();
  assert.equal(history.canRedo.value, false);
});

Deno.test("edits in a row with one gesture are one step", () => {
  const history = new UndoHistory(10);
  for (const state of "ab") history.record(state, "drag");
  for (const state of "cd") history.record(state, "type");
  for (const state of "ef") history.record(state);
  assert.deepEqual(undoAll(history), [..."feca"]);
});

Deno.test("a gesture ends with undo, redo and clear, or when it is unset", () => {
  const endings = [
    (history) => history.undo("now"),
    (history) => history.redo(history.undo("now")),
    (history) => history.clear(),
    (history) => history.gesture = undefined,
  ];
  for (const end of endings) {
    const history = new UndoHistory(10);
    history.record("a", "drag");
    end(history);
    history.record("b", "drag");
    assert.equal(history.undo(), "b");
  }
});

Deno.test("only the latest steps are kept", () => {
  const history = new UndoHistory(2);
  for (const state of "abc") history.record(state);
  assert.deepEqual(undoAll(history), ["c", "b"]);
});

Deno.test("clear forgets both ways", () => {
  const history = new UndoHistory(10);
  for (const state of "ab") history.record(state);
  history.undo("c");
  history.clear();
  assert.deepEqual([history.canUndo.value, history.canRedo.value], [false, false]);
});
