import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import {
  charged,
  layoutOf,
  pictureOf,
  Sandbox,
} from "../../../features/autowar/sandbox/sandbox.ts";

/** A sandbox on as much of a workshop as it uses: two armies on an empty field. */
function emptySandbox() {
  const options = signal({ size: 20, robots: [] });
  return new Sandbox({
    options,
    tab: signal(""),
    teams: signal(["mine", "theirs"]),
    arena: { frame: signal(null), playing: signal(false) },
    change: (setup) => options.value = setup.options,
  });
}

const placed = (sandbox) =>
  sandbox.robots.value.map(({ team, x, y, facing, energy }) =>
    [team, x, y, facing, energy].join(" ")
  );

Deno.test("a tap places a robot, selects one, or turns the selected one", () => {
  const sandbox = emptySandbox();
  sandbox.tap({ x: 1, y: 1 });
  sandbox.chooseArmy(1);
  sandbox.tap({ x: 2, y: 2 });
  sandbox.tap({ x: 1, y: 1 });
  assert.deepEqual(placed(sandbox), ["0 1 1 N 50", "1 2 2 N 50"]);
  sandbox.tap({ x: 1, y: 1 });
  sandbox.change({ energy: 7 });
  assert.deepEqual(placed(sandbox), ["0 1 1 E 7", "1 2 2 N 50"]);
});

Deno.test("a drag neither turns a robot nor lands it on another, and is undone whole", () => {
  const sandbox = emptySandbox();
  for (const x of [3, 1, 1]) sandbox.tap({ x, y: 0 });
  for (const x of [2, 3]) sandbox.drag({ x, y: 0 });
  assert.deepEqual(placed(sandbox), ["0 3 0 N 50", "0 2 0 N 50"]);
  sandbox.drag({ x: 4, y: 0 });
  sandbox.undo();
  assert.deepEqual(placed(sandbox), ["0 3 0 N 50", "0 1 0 N 50"]);
});

Deno.test("robots that a smaller field has no room for come back with Undo", () => {
  const sandbox = emptySandbox();
  for (const x of [9, 10]) sandbox.tap({ x, y: 0 });
  sandbox.changeSetting({ size: 10 });
  assert.deepEqual(placed(sandbox), ["0 9 0 N 50"]);
  sandbox.undo();
  assert.deepEqual(placed(sandbox), ["0 9 0 N 50", "0 10 0 N 50"]);
  assert.equal(sandbox.picture.value.size, 20);
});

Deno.test("Undo leaves out the robots of an army that has since gone", () => {
  const sandbox = emptySandbox();
  sandbox.tap({ x: 0, y: 0 });
  sandbox.chooseArmy(1);
  sandbox.tap({ x: 1, y: 0 });
  sandbox.replace([]);
  sandbox.workshop.teams.value = ["mine"];
  sandbox.undo();
  assert.deepEqual(placed(sandbox), ["0 0 0 N 50"]);
  assert.equal(sandbox.edited.value.team, 0);
});

Deno.test("a layout survives its picture, and a charge stays within the rules", () => {
  const robots = [{ team: 3, x: 39, y: 38, facing: "W", energy: 200, registers: [0, 0, 0] }];
  assert.deepEqual(layoutOf(pictureOf(robots, 40)), robots);
  assert.deepEqual([charged({ energy: 195 }, 10), charged({ energy: 5 }, -10)], [
    { energy: 200 },
    { energy: 1 },
  ]);
});
