import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { compileSnake } from "../../../engine/snakes/compile.ts";
import { Field } from "../../../engine/snakes/field.ts";
import { Matcher } from "../../../engine/snakes/matcher.ts";
import { suggestsBest } from "../../../engine/snakes/passport.ts";
import { readSnk } from "../../../engine/snakes/snk.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import { sharedBytes, sharedText, testWithShared } from "../../support/shared.ts";
import { cellOffset, encodeSnk, plainSnk } from "./gamos_file.ts";

const { parse, print, strip } = snakesSyntax;
const classic = (name) => unwrap(readSnk(sharedBytes(`snakes/classic/${name}.SNK`)));

Deno.test("a .SNK file keeps its name, passport and origin, but not its password", () => {
  const snake = unwrap(readSnk(encodeSnk(plainSnk(2))));
  assert.deepEqual([snake.name, snake.about], ["УЖ", "Hello\nGamos .SNK, 01.02.93"]);
  const { join, head, cells } = snake.cards[1];
  assert.deepEqual([join, head], ["or", 38]);
  assert.deepEqual(cells[31], { element: "enemyTail", negated: false, group: 4 });
  assert.ok(!print(snake).includes("SECRET"));
  assert.ok(suggestsBest(unwrap(parse(strip(print(snake))))));
  assert.ok(!suggestsBest(unwrap(parse("about: not from Gamos"))));
});

Deno.test("a damaged .SNK file gets an error that names the card and the cause", () => {
  const changed = (offset, byte) => encodeSnk(plainSnk(2).with(offset, byte));
  const whole = encodeSnk(plainSnk(2));
  const damaged = [
    [new Uint8Array(), "snk-length", { bytes: 0 }],
    [whole.slice(0, 300), "snk-cut", { bytes: 300, card: 2 }],
    [Uint8Array.of(...whole, 0x1A), "snk-excess", { bytes: 1, card: 2 }],
    [whole.with(-1, whole.at(-1) ^ 1), "snk-ending", {}],
    [encodeSnk(plainSnk(10)), "too-many-cards", { card: 10 }],
    [changed(0, 2), "snk-version", { found: 2 }],
    [changed(4, 3), "snk-count", { declared: 3, found: 2 }],
    [changed(105, 5), "snk-head-group", { card: 1, found: 5 }],
    [changed(106, 7), "snk-no-head", { card: 1 }],
    [changed(cellOffset(1, 0, 0) + 2, 8), "two-heads", { card: 2 }],
    [changed(cellOffset(1, 2, 0) + 2, 2), "snk-element", { card: 2, row: 1, column: 3, found: 2 }],
    [changed(cellOffset(0, 3, 4), 9), "snk-group", { card: 1, row: 5, column: 4, found: 9 }],
  ];
  for (const [bytes, cause, values] of damaged) {
    const expected = { code: `snakes.${cause}`, severity: "error", values };
    assert.deepEqual(readSnk(bytes), { ok: false, diagnostics: [expected] });
  }
});

testWithShared("the classic files hold the cards of their text forms", () => {
  for (const name of ["ANTONY", "HANTER", "JOKER", "REMBO"]) {
    const text = unwrap(parse(sharedText(`snakes/classic/${name}.txt`)));
    assert.deepEqual({ ...classic(name), about: "" }, text);
  }
});

testWithShared("the round that the Gamos program recorded replays", () => {
  const recording = JSON.parse(sharedText("snakes/classic/recording.json"));
  const compiled = recording.programs.map((name) => name && compileSnake(classic(name)));
  const field = new Field(25, recording.snakes);
  const matcher = new Matcher(field, "best");
  let [moves, explained] = [0, 0];
  for (const [snake, direction] of recording.moves) {
    const legal = field.lengths[snake] > 1 ? field.legalMoves(snake) : 0;
    assert.ok(direction === null ? legal === 0 : legal >> direction & 1);
    if (direction === null) continue;
    moves++;
    if (compiled[snake]) {
      explained += matcher.decide(snake, compiled[snake], legal) >> direction & 1;
    }
    field.move(snake, direction);
  }
  assert.deepEqual([moves, explained, [...field.lengths]], [657, 438, recording.lengths]);
});
