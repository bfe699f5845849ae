import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { commandBreakpoints, subjectOf } from "../../../features/autowar/debugger/breakpoints.ts";
import { matchCommands } from "../../../features/autowar/debugger/command_matching.ts";
import { BreakpointTracker } from "../../../platform/breakpoints.ts";
import { ToggleSet } from "../../../platform/toggle.ts";

Deno.test("commands keep their identity through an edit", () => {
  assert.deepEqual(matchCommands("F L A", "* note\nFORWARD\nLEFT ATTACK"), [0, 1, 2], "respelled");
  assert.deepEqual(matchCommands("F L A", "F P P L A"), [0, 3, 4], "inserted");
  assert.deepEqual(matchCommands("F L A", "F A"), [0, null, 1], "deleted");
  assert.deepEqual(matchCommands("F X=1 A", "F X=2 A"), [0, 1, 2], "another operand");
  assert.deepEqual(matchCommands("F L A", "F R A"), [0, null, 2], "another command");
  assert.deepEqual(matchCommands("F F", "F"), [0, null], "one of a run");
  assert.deepEqual(matchCommands("F L A", "G.x F L A\nx: P"), [1, 2, 3], "a jump and its label");
  assert.deepEqual(matchCommands("a: F\nb: F", "c: F\na: F\nb: F"), [1, 2], "a like line above");
  assert.deepEqual(
    matchCommands("a: F L\nb: F R", "b: F R\na: F L"),
    [2, 3, 0, 1],
    "lines swapped",
  );
  assert.deepEqual(matchCommands("F L A", "P F L ?? A"), [1, 2, 3], "a text with a mistake");
});

Deno.test("another bot has none of a bot's commands", () => {
  const other = "go: F.stop G.go\nstop: W";
  assert.deepEqual(matchCommands("a: F.b G.a\nb: I.c W G.a\nc: A.a", other), Array(6).fill(null));
});

Deno.test("the longest program is matched with its own reverse", () => {
  const commands = Array.from({ length: 10_000 }, (_, index) => `X=${index}`);
  const places = matchCommands(commands.join(" "), commands.toReversed().join(" "));
  assert.deepEqual(places, [...commands.keys()].reverse());
});

Deno.test("breakpoints move with their commands, and go with them or with their army", () => {
  const at = (team, command) => ({ kind: "command", team, robot: null, command });
  const death = (team) => ({ kind: "died", team, robot: null });
  assert.deepEqual(
    new BreakpointTracker(commandBreakpoints).move(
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
