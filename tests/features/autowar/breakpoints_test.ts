import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { remapBreakpoints, subjectOf } from "../../../features/autowar/debugger/breakpoints.ts";
import { commandMap } from "../../../features/autowar/source.ts";
import { ToggleSet } from "../../../platform/toggle.ts";

const mapped = (from, to, count) =>
  Array.from({ length: count }, (_, index) => commandMap(from, to)(index));

Deno.test("commands keep their identity through an edit", () => {
  assert.deepEqual(mapped("F L A", "* note\nFORWARD\nLEFT ATTACK", 3), [0, 1, 2], "respelled");
  assert.deepEqual(mapped("F L A", "F P P L A", 3), [0, 3, 4], "inserted");
  assert.deepEqual(mapped("F L A", "F A", 3), [0, null, 1], "deleted");
  assert.deepEqual(mapped("F X=1 A", "F X=2 A", 3), [0, 1, 2], "another operand");
  assert.deepEqual(mapped("F L A", "F R A", 3), [0, null, 2], "another command");
  assert.deepEqual(mapped("F F", "F", 3), [0, null, null], "one of a run, and past the end");
});

Deno.test("breakpoints move with their commands, and go with them or with their army", () => {
  const at = (team, command) => ({ kind: "command", team, robot: null, command });
  const death = (team) => ({ kind: "died", team, robot: null });
  assert.deepEqual(
    remapBreakpoints(
      [at(0, 1), at(0, 2), at(1, 0), death(1), death(2)],
      ["F L A", "P", "P"],
      ["F A", "P"],
    ),
    [at(0, 1), at(1, 0), death(1)],
  );
});

Deno.test("a robot's breakpoint is toggled apart from its army's", () => {
  const army = { kind: "heard", team: 0, robot: null };
  const robot = { ...army, robot: 0 };
  const breakpoints = new ToggleSet(signal([army]));
  breakpoints.toggle(robot);
  assert.deepEqual(breakpoints.items.value, [army, robot]);
  breakpoints.toggle({ ...army });
  assert.deepEqual(breakpoints.items.value, [robot]);
});

Deno.test("a stop is about the victim of an attack, and otherwise about the actor", () => {
  const kill = { actor: 3, target: { robot: 8, team: 1, died: true } };
  assert.equal(subjectOf({ kind: "attacked", team: 1 }, kill), 8);
  assert.equal(subjectOf({ kind: "died", team: 1 }, kill), 8);
  assert.equal(subjectOf({ kind: "command", team: 0 }, kill), 3);
  assert.equal(subjectOf({ kind: "died", team: 0 }, { actor: 3, target: null }), 3);
});
