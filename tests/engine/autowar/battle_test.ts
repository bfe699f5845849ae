import assert from "node:assert/strict";
import { autowar } from "../../../engine/autowar/mod.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { PlainBattle } from "./plain_model.ts";
import { allSteps, play, robot, startBattle } from "./support.ts";

Deno.test("a bad AutoWar scenario is refused with its cause", () => {
  const faults = [
    [{ size: 12 }, "shape.wrong-value"],
    [{ programs: [] }, "shape.wrong-length"],
    [{ programs: Array(5).fill("F") }, "shape.wrong-length"],
    [{ programs: ["F.x"] }, "scenario.bad-program"],
    [{ robots: [robot(0, 20, 0, "N")] }, "autowar.robot-off-field"],
    [{ robots: [robot(0, 0, -1, "N")] }, "autowar.robot-off-field"],
    [{ robots: [robot(0, 1, 1, "N"), robot(0, 1, 1, "S")] }, "autowar.robots-share-cell"],
    [{ robots: [robot(0, 1, 1, "N", 201)] }, "shape.wrong-value"],
    [{ robots: [robot(0, 1, 1, "N", 0)] }, "shape.wrong-value"],
    [{ robots: [robot(1, 1, 1, "N")] }, "autowar.robot-without-program"],
  ];
  for (const [fields, code] of faults) {
    const read = autowar.readScenario({ game: "autowar", programs: ["F"], ...fields });
    assert.equal(read.diagnostics[0]?.code, code, JSON.stringify(fields));
  }
});

Deno.test("raising the tick limit plays on, and ends where a longer battle would", () => {
  const fields = { programs: ["F W", "F F A"], seed: 4 };
  const battle = startBattle({ ...fields, ticks: 10 });
  battle.playTo(99);
  assert.deepEqual([battle.tick, battle.ending, battle.playStep()], [10, "limit", null]);
  battle.tickLimit = 60;
  assert.equal(battle.ending, null);
  battle.playTo(99);
  assert.deepEqual(battle.result(), play({ ...fields, ticks: 60 }));
});

Deno.test("an empty field ends after one tick with no winner", () => {
  const battle = startBattle({ programs: ["F"], robots: [] });
  assert.deepEqual(allSteps(battle), []);
  assert.deepEqual([battle.tick, battle.ending, battle.standing().winner], [
    1,
    "elimination",
    null,
  ]);
});

Deno.test("a draw is split among those tied for first", () => {
  const battle = startBattle({ programs: ["P", "L", "P"], ticks: 3 });
  battle.playTo(3);
  assert.deepEqual(battle.standing(), { winner: null, sizes: [1, 1, 1], scores: [0.5, 0, 0.5] });
});

Deno.test("a picture shows where robots came from and what befell them", () => {
  const battle = startBattle({
    size: 10,
    ticks: 1,
    programs: ["F", "A", "T30", "x: S2.x R P"],
    robots: [
      robot(0, 9, 0, "E", 99),
      robot(1, 1, 5, "E"),
      robot(0, 2, 5, "N", 5),
      robot(2, 7, 7, "S"),
      robot(2, 7, 8, "N", 1),
      robot(3, 4, 4, "N"),
    ],
  });
  assert.equal(battle.picture([]).nextActor, 0);
  const picture = battle.picture(allSteps(battle));
  assert.deepEqual([...picture.ids], [0, 1, 3, 4, 5, 6]);
  assert.deepEqual([picture.previousCells[0], picture.cells[0], picture.energies[0]], [9, 0, 51]);
  assert.deepEqual([picture.previousFacings[4], picture.facings[4]], [0, 1]);
  assert.deepEqual(picture.effects, [
    { kind: "birth", robot: 6, team: 0, cell: 9 },
    { kind: "attack", robot: 1, team: 1, cell: 51, targetCell: 52, damage: 10 },
    { kind: "death", robot: 2, team: 0, cell: 52, facing: 0 },
    { kind: "transfer", robot: 3, team: 2, cell: 77, targetCell: 87, amount: 30 },
    { kind: "transfer", robot: 4, team: 2, cell: 87, targetCell: 77, amount: 30 },
    { kind: "call", robot: 5, team: 3, cell: 44, radius: 2 },
  ]);
  assert.deepEqual([battle.contacts, picture.nextActor], [1, null]);
});

Deno.test("four of the longest programs on the largest field play as the plain model does", () => {
  const busy = "go: F.wall S.heard C.wait G.go\nwall: A R G.go\nheard: X+D\nwait: H P Q";
  const longest = `G.go ${"P ".repeat(LIMITS.autowarCommands - 12)}\n${busy}`;
  const fields = { size: 40, ticks: 900, programs: Array(4).fill(longest) };
  assert.deepEqual(play(fields), new PlainBattle(fields).play().result());
});

Deno.test("a program plays the same whichever battles it has been in", () => {
  const [short, long] = ["a: F.b G.a\nb: N>0.c R G.a\nc: A", "F F F X+1 X>3.a\na: W A"];
  for (const programs of [[short, long], [long, long], [long, short], [short, long]]) {
    const fields = { size: 10, ticks: 300, programs };
    assert.deepEqual(play(fields), new PlainBattle(fields).play().result());
  }
});
