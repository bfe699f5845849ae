import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { snakes } from "../../../engine/snakes/mod.ts";
import { standardStart } from "../../../engine/snakes/position.ts";
import { cardText } from "./sample_snakes.ts";

const read = (fields) => snakes.readScenario({ game: "snakes", programs: [""], ...fields });
const start = (fields) => snakes.start(unwrap(read(fields)));

Deno.test("defaults are filled in", () => {
  assert.deepEqual(unwrap(read({})), {
    game: "snakes",
    rules: 1,
    programs: [""],
    seed: 0,
    ticks: 550,
    choice: "random",
  });
});

Deno.test("a bad scenario is refused with its cause", () => {
  const bad = [
    [{ programs: [] }, "shape.wrong-length"],
    [{ programs: Array(5).fill("") }, "shape.wrong-length"],
    [{ programs: [cardText(["T"])] }, "scenario.bad-program"],
    [{ choice: "first" }, "shape.wrong-value"],
    [{ size: 9 }, "snakes.size-without-snakes"],
    [{ size: 4, snakes: [[[0, 0]]] }, "shape.wrong-value"],
    [{ snakes: [] }, "snakes.snake-count"],
    [{ snakes: [[]] }, "snakes.empty-snake"],
    [{ snakes: [[[25, 0]]] }, "snakes.off-field"],
    [{ snakes: [[[0, -1]]] }, "snakes.off-field"],
    [{ snakes: [[[0.5, 0]]] }, "shape.wrong-value"],
    [{ snakes: [[[0, 0], [0, 1], [0, 0]]] }, "snakes.overlap"],
    [{ snakes: [[[0, 0], [1, 1]]] }, "snakes.broken-chain"],
  ];
  for (const [fields, code] of bad) assert.equal(read(fields).diagnostics[0]?.code, code);
});

Deno.test("each ending is named, and only the limit can be taken back", () => {
  const ending = (fields) => {
    const battle = start(fields);
    battle.playTo(Infinity);
    const first = battle.ending;
    battle.tickLimit++;
    return [first, battle.ending];
  };
  const knot = [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]];
  const meal = { programs: ["", ""], snakes: [[[0, 0], [0, 1]], [[1, 0]]] };
  assert.deepEqual(ending({ ticks: 1 }), ["limit", null]);
  assert.deepEqual(ending({ snakes: [knot] }), ["standstill", "standstill"]);
  assert.deepEqual(ending(meal), ["elimination", "elimination"]);
});

Deno.test("the picture starts from the standard positions, in the passports' colours", () => {
  const picture = start({ programs: ["colour: #0F8", "", ""], seed: 7 }).picture([]);
  assert.deepEqual(picture.snakes, standardStart(3, 7));
  assert.deepEqual(picture.colours, ["#00ff88", null, null]);
});

Deno.test("a snake that fills the largest field follows its tail", () => {
  const ring = [];
  for (let x = 0; x < 40; x++) {
    for (let y = 1; y < 40; y++) ring.push([x, x % 2 ? 40 - y : y]);
  }
  for (let x = 39; x >= 0; x--) ring.push([x, 0]);
  const battle = start({ programs: [cardText(["_ b", "@"])], size: 40, snakes: [ring] });
  battle.playTo(5);
  assert.deepEqual(battle.result().snakes, [[...ring.slice(-5), ...ring.slice(0, -5)]]);
});
