// Breakpoints through edits, in all three games. Each item has a number that the edits keep.
import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import * as fc from "fast-check";
import { commandBreakpoints } from "../../features/autowar/debugger/breakpoints.ts";
import { stepBreakpoints } from "../../features/mk61/breakpoints.ts";
import { cardBreakpoints } from "../../features/snakes/debugger/breakpoints.ts";
import { BreakpointTracker, moveBreakpointsWithEdits } from "../../platform/breakpoints.ts";
import { matchItems } from "../../platform/editor/matching.ts";
import { checkProperty } from "../support/property.ts";
import { BITE, card, CHASE, snake } from "./snakes/cards.ts";

const movedCells = (cells, before, after, tracker = new BreakpointTracker(stepBreakpoints)) =>
  tracker.move(cells, [before], [after]);

const START = [0, 1, 2, 3];
const edit = fc.record({
  kind: fc.constantFrom("insert", "remove", "move", "undo"),
  from: fc.nat(8),
  to: fc.nat(8),
  side: fc.nat(1),
  /** The text has a mistake, so the battle sees this edit only together with the next. */
  isUnseen: fc.boolean(),
});
const edits = fc.array(edit, { maxLength: 5 });

/** The two sides' lists of items, each time that they can be seen. */
function* versions(steps) {
  const history = [[START, START.map((id) => id + 10)]];
  for (const [step, { kind, from, to, side, isUnseen }] of steps.entries()) {
    const items = [...history.at(-1)[side]];
    const taken = kind === "insert" ? [step + 4] : items.splice(from % items.length, 1);
    if (kind !== "remove") items.splice(to % (items.length + 1), 0, ...taken);
    if (kind !== "undo") history.push(history.at(-1).with(side, items));
    else if (history.length > 1) history.pop();
    if (!isUnseen) yield history.at(-1);
  }
}

/** A breakpoint is on its item if nothing has been lost that was there when it was last on it. */
function placeCheck(lastSeen, side, id) {
  let isSet = true;
  return (sides, breakpoints, at) => {
    const isWhole = lastSeen.flat().every((item) => sides.flat().includes(item));
    isSet = sides[side].includes(id) && (isSet || isWhole);
    if (isSet) lastSeen = sides;
    assert.deepEqual(breakpoints, isSet ? [at(sides[side].indexOf(id))] : []);
  };
}

const GAMES = {
  "command": {
    rules: commandBreakpoints,
    print: (ids) => ids.map((id) => `${"FLRBAPWDK"[id % 10]} * ${id}`).join("\n"),
    at: (team, command) => ({ kind: "command", team, robot: null, command }),
  },
  "card": {
    rules: cardBreakpoints,
    print: (ids) => snake(ids.map((id) => card(`Card ${id}`, ["T", id % 7, Math.floor(id / 7)]))),
    at: (snake, card) => ({ kind: "card", snake, card }),
  },
};

for (const [item, { rules, print, at }] of Object.entries(GAMES)) {
  Deno.test(`a breakpoint stays on its ${item} through any edits, and goes with it`, () => {
    checkProperty(fc.property(edits, fc.nat(1), fc.nat(3), (steps, side, index) => {
      const [first] = versions([{ kind: "undo", side }]);
      const id = first[side][index];
      const arena = {
        scenario: signal({ programs: first.map(print) }),
        breakpoints: signal([at(side, index)]),
      };
      moveBreakpointsWithEdits(arena, rules);
      const check = placeCheck(first, side, id);
      for (const sides of versions(steps)) {
        arena.scenario.value = { programs: sides.map(print) };
        check(sides, arena.breakpoints.value, (index) => at(side, index));
      }
    }));
  });
}

Deno.test("a breakpoint stays on its step through any edits, and goes with it", () => {
  // Nine steps of nine families, so that none is taken for a changed form of another.
  const program = (ids) =>
    ids.map((id) => [0x01, 0x10, 0x1c, 0x41, 0x61, 0x50, 0x0e, 0x81, 0x37][id]);
  checkProperty(fc.property(edits, fc.nat(3), (steps, id) => {
    const tracker = new BreakpointTracker(stepBreakpoints);
    let [before, cells] = [START, [id]];
    const check = placeCheck([START], 0, id);
    for (const [after] of versions(steps.map((step) => ({ ...step, isUnseen: false })))) {
      cells = movedCells(cells, program(before), program(after), tracker);
      check([after], cells, (index) => index);
      before = after;
    }
  }));
});

Deno.test("among repeated items, as many are kept as can be, each in a place of its own", () => {
  const list = fc.array(fc.constantFrom("a", "b", "c"));
  checkProperty(fc.property(list, list, (before, after) => {
    const places = matchItems(before, after, String);
    for (const item of "abc") {
      const count = (items) => items.filter((other) => other === item).length;
      const kept = places.filter((place, old) => before[old] === item && after[place] === item);
      assert.equal(new Set(kept).size, Math.min(count(before), count(after)));
    }
  }));
});

Deno.test("a jump keeps its breakpoints when its address changes, and so does an empty cell", () => {
  assert.deepEqual(movedCells([1, 2, 9], [1, 0x51, 3, 0x50], [2, 1, 0x51, 4, 0x50]), [2, 3, 9]);
  assert.deepEqual(movedCells([0], [0x61, 0x50], [0x62, 0x50]), [0]);
});

Deno.test("a breakpoint follows an edited card, and a snake that changes its side", () => {
  const { at } = GAMES.card;
  const [mine, other, third] = [snake([BITE, CHASE]), snake([CHASE]), snake([BITE])];
  const arena = {
    scenario: signal({ programs: [mine, other, third] }),
    breakpoints: signal([at(0, 1), at(1, 0), at(2, null), { kind: "bite", snake: null }]),
  };
  moveBreakpointsWithEdits(arena, cardBreakpoints);
  const places = (...programs) => {
    arena.scenario.value = { programs };
    return arena.breakpoints.value.map(({ snake, card }) => `${snake} ${card}`).slice(0, -1);
  };
  assert.deepEqual(places(mine, third), ["0 1", "1 null"]);
  assert.deepEqual(places(third, mine), ["1 1", "0 null"]);
  assert.deepEqual(places(third, snake([card("Chase", ["T", 0, 0])])), ["1 0", "0 null"]);
  assert.deepEqual(places(third, snake([card("Flee", ["H", 1, 1])])), ["0 null"]);
});

Deno.test("a step that a half-typed jump takes for its address gets its breakpoint back", () => {
  const tracker = new BreakpointTracker(stepBreakpoints);
  const typing = [[1, 0x50], [0x51, 1, 0x50], [0x51, 1, 1, 0x50], [0x51, 0x12, 1, 0x50]];
  const cells = typing.slice(1).reduce(
    (cells, after, index) => movedCells(cells, typing[index], after, tracker),
    [0],
  );
  assert.deepEqual(cells, [2]);
});

Deno.test("a deleted step's breakpoint stays away once the player has set others", () => {
  const tracker = new BreakpointTracker(stepBreakpoints);
  assert.deepEqual(movedCells([0], [1, 0x50], [0x50], tracker), []);
  assert.deepEqual(movedCells([0], [0x50], [1, 0x50], tracker), [1]);
});
