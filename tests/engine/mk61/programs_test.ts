import assert from "node:assert/strict";
import { MK61_PROGRAMS } from "../../../content/programs/catalog.ts";
import { printHex } from "../../../engine/mk61/listing/disassemble.ts";
import { mk61Syntax } from "../../../engine/mk61/listing/syntax.ts";
import { ownCases } from "./cases.ts";
import { play, sessionWith } from "./player.ts";

const textOf = (id) => MK61_PROGRAMS.find((program) => program.id === id).text.en;

/** Returns a function that presses keys and reads the display. */
function open(id) {
  const session = sessionWith(textOf(id));
  return (text) => {
    const { error, x, notes } = play(session, text);
    assert.deepEqual(notes, []);
    return error ? "error" : Number(x);
  };
}

Deno.test("every program assembles cleanly, and the same in both languages", () => {
  for (const { id, text } of MK61_PROGRAMS) {
    const english = mk61Syntax.parse(text.en);
    assert.deepEqual(english.diagnostics, [], id);
    assert.deepEqual(mk61Syntax.parse(text.ru), english, id);
  }
});

Deno.test("Sea Battle has the bytes and constants that were checked on the microcode", () => {
  const listing = mk61Syntax.parse(textOf("sea_battle")).value;
  const [recorded] = ownCases("own_sea_battle");
  assert.equal(printHex(listing), recorded.program);
  assert.deepEqual(listing.registers, recorded.steps[0].expect.r);
});

Deno.test("factorial", () => {
  const enter = open("factorial");
  assert.deepEqual([1, 5, 11].map((n) => enter(`${n} RTN R/S`)), [1, 120, 39_916_800]);
  assert.ok(enter("69 RTN R/S") > 1e98);
  assert.equal(enter("70 RTN R/S"), "error");
});

Deno.test("common divisor", () => {
  const enter = open("common_divisor");
  for (
    const [a, b, divisor] of [[1071, 462, 21], [462, 1071, 21], [17, 5, 1], [99999999, 33, 33]]
  ) {
    assert.equal(enter(`${a} ENT ${b} RTN R/S`), divisor);
  }
});

Deno.test("quadratic equation", () => {
  const enter = open("quadratic");
  assert.deepEqual([enter("1 ENT 5 CHS ENT 6 RTN R/S"), enter("XY")], [3, 2]);
  assert.deepEqual([enter("2 ENT 0 ENT 8 CHS RTN R/S"), enter("XY")], [2, -2]);
  assert.equal(enter("1 ENT 0 ENT 1 RTN R/S"), "error");
  assert.equal(enter("0 ENT 1 ENT 1 RTN R/S"), "error");
});

Deno.test("prime factors", () => {
  const enter = open("prime_factors");
  const known = [[2026, 2, 1013], [360, 2, 2, 2, 3, 3, 5], [49, 7, 7], [
    99999999,
    3,
    3,
    11,
    73,
    101,
    137,
  ]];
  for (const [number, ...factors] of known) {
    const shown = [enter(`${number} RTN R/S`), ...factors.map(() => enter("R/S"))];
    assert.deepEqual(shown, [...factors, 1]);
  }
});

Deno.test("day of the week agrees with the calendar across five centuries", () => {
  const enter = open("weekday");
  assert.equal(enter("12 ENT 4 ENT 1961 RTN R/S"), 3);
  for (let days = 0; days < 183_000; days += 1531) {
    const date = new Date(Date.UTC(1600, 0, 1 + days));
    const typed = `${date.getUTCDate()} ENT ${date.getUTCMonth() + 1} ENT ${date.getUTCFullYear()}`;
    assert.equal(enter(`${typed} RTN R/S`), date.getUTCDay() || 7, typed);
  }
});

Deno.test("guess the number: halving finds each secret in seven tries, and secrets vary", () => {
  const enter = open("guess");
  const secrets = new Set();
  for (let time = 1200; time < 1230; time++) {
    assert.equal(enter(`${time} RTN R/S`), 0);
    let [low, high, tries, answer] = [1, 100, 0, 0];
    while (answer < 1000) {
      assert.ok(++tries <= 7);
      const guess = (low + high) >> 1;
      answer = enter(`${guess} R/S`);
      if (answer === -1) low = guess + 1;
      else if (answer === 1) high = guess - 1;
      else secrets.add(guess);
    }
    assert.equal(answer, 1000 + tries);
  }
  assert.ok(secrets.size > 20);
});

Deno.test("matches: perfect play wins, a slip loses, and a wrong move is asked for again", () => {
  const enter = open("matches");
  const answers = (moves) => moves.map((move) => enter(`${move} R/S`));
  assert.equal(enter("RTN R/S"), 21);
  assert.deepEqual(answers([0, 4, "2 CHS"]), [21, 21, 21]);
  assert.deepEqual(answers([1, 3, 3, 3, 3, 3]), [19, 15, 11, 7, 3, 777]);
  assert.equal(enter("R/S"), 21);
  assert.deepEqual(answers([2, 1, 2, 3, 1]), [16, 12, 8, 4, 0]);
});

Deno.test("lunar lander: a free fall crashes, and a late burn lands", () => {
  const enter = open("lunar_lander");
  const fly = (burns) => burns.map((burn) => enter(`${burn} R/S`));
  assert.equal(enter("RTN R/S"), 100);
  assert.deepEqual(fly([0, 0, 0, 0, 0, 0, 0]), [89.2, 76.8, 62.8, 47.2, 30, 11.2, "error"]);
  assert.equal(enter("R/S"), 100);
  assert.deepEqual(fly([0, 0, 0, 0, 0, 0, 19.2]).at(-1), 0.4);
  assert.equal(enter("1.6 R/S"), -2);
});

Deno.test("lunar lander burns no more fuel than it has", () => {
  const enter = open("lunar_lander");
  enter("RTN R/S");
  assert.equal(enter("1000 R/S"), 104.2);
  assert.equal(enter("RCL 3"), 0);
});
