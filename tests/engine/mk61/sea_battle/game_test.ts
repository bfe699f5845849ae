import assert from "node:assert/strict";
import { cellOf } from "../../../../engine/mk61/address.ts";
import {
  mayFireAt,
  replay,
  resizeFleet,
  shotsBy,
} from "../../../../engine/mk61/sea_battle/game.ts";
import { ownMaps, publishedMaps } from "../../../../engine/mk61/sea_battle/maps.ts";
import {
  BAD_SHOT_CELL,
  isPublished,
  routineAt,
} from "../../../../engine/mk61/sea_battle/programs.ts";
import { ALL_SQUARES, readAnswer } from "../../../../engine/mk61/sea_battle/protocol.ts";
import { shuffleOf } from "../../../../engine/mk61/sea_battle/shuffle.ts";
import { Random } from "../../../../engine/random.ts";
import { testWithShared } from "../../../support/shared.ts";
import { ownProgram, publishedProgram, startGame } from "./support.ts";

const sorted = (squares) => squares.toSorted((a, b) => a - b);
const squaresOf = (shots) => shots.map((shot) => shot.square);

/** Whole games, in which the registers' maps must agree with every answer. */
function playGames(program, mapsReader) {
  const endings = new Set();
  for (const [seed, ships] of [1, 2, 10, 10, 30, 50, 98, 99].entries()) {
    const random = new Random(seed);
    const fleet = resizeFleet([], ships, random);
    const table = startGame(program, random.next() / 2 ** 32, fleet);
    const readMaps = mapsReader(table.calculator.view().registers);
    const maps = () => readMaps(table.calculator.view().registers);
    const targets = maps().afloat;
    assert.equal(targets.length, ships);

    for (const square of resizeFleet(seed % 2 ? targets : [], 100, random)) {
      if (table.game.ending) break;
      assert(mayFireAt(table.game, square));
      table.fire(square);
      assert.equal(shotsBy(table.game, "player").at(-1).hit, targets.includes(square));
      assert.equal(maps().afloat.length, table.game.calculatorLeft);
      assert.deepEqual(sorted(maps().fired), sorted(squaresOf(shotsBy(table.game, "calculator"))));
    }
    const { ending, playerLeft, calculatorLeft } = table.game;
    assert.equal(ending === "player-wins" ? calculatorLeft : playerLeft, 0);
    endings.add(ending);
  }
  assert.deepEqual([...endings].sort(), ["calculator-wins", "player-wins"]);
}

function badShotCell(program) {
  const { calculator, fire } = startGame(program, 0.5, [99]);
  fire(100);
  return cellOf(calculator.view().counter);
}

Deno.test("whole games against our program", () => {
  const program = ownProgram();
  playGames(program, ({ a, c }) => {
    const shuffle = shuffleOf(program, a, c);
    return (registers) => ownMaps(registers, shuffle);
  });
  assert.equal(badShotCell(program), BAD_SHOT_CELL.own);
});

testWithShared("whole games against the published program", () => {
  playGames(publishedProgram(), () => publishedMaps);
  assert.equal(badShotCell(publishedProgram()), BAD_SHOT_CELL.published);
});

testWithShared("the published program is known by its hash, whatever zeros follow it", () => {
  const program = publishedProgram();
  assert(isPublished(program) && isPublished([...program, 0, 0, 0]));
  assert(!isPublished(program.with(50, 0x35)) && !isPublished(ownProgram()) && !isPublished([]));
});

testWithShared("a published ship on square 100 ends the game once every square is tried", () => {
  const table = startGame(publishedProgram(), 0.1226296, [0]);
  table.calculator.write({ registers: { c: "0.12262963" } });
  table.calculator.press(["1", "RTN", "R/S"]);
  const { registers } = table.calculator.run();
  assert.deepEqual(publishedMaps(registers).afloat, []);

  const misses = ALL_SQUARES.map((square) => ({
    entry: { kind: "fire", square },
    display: " 100.",
  }));
  const start = { entry: { kind: "start", ships: 1 }, display: " 5." };
  assert.equal(replay([0], [start, ...misses]).ending, "ship-off-board");
});

Deno.test("a shot at square 100 is a miss, and a square is fired at only once", () => {
  const game = replay([0], [
    { entry: { kind: "start", ships: 1 }, display: " 100.        " },
    { entry: { kind: "fire", square: 7 }, display: " 5.          " },
  ]);
  assert.deepEqual(shotsBy(game, "calculator")[0], { by: "calculator", square: 100, hit: false });
  assert(mayFireAt(game, 8) && !mayFireAt(game, 7));
});

Deno.test("an answer that the protocol does not allow ends the game", () => {
  for (const display of [null, "-42.", " EГГ0Г      ", " 33333331.", " 1.5"]) {
    const game = replay([0, 1], [{ entry: { kind: "start", ships: 2 }, display }]);
    assert.deepEqual([game.ending, game.forced], ["broken", null]);
  }
});

Deno.test("displays are read, and cells belong to routines", () => {
  assert.deepEqual(readAnswer("-9.          "), { kind: "hit", left: 9 });
  assert.deepEqual(readAnswer(" 0.          "), { kind: "shot", square: 0 });
  assert.deepEqual(readAnswer(" 5.       -02"), { kind: "other" });
  assert.deepEqual([routineAt("own", 104), routineAt("published", 8)], ["mix", "testBit"]);
});
