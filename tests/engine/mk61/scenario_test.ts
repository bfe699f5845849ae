import assert from "node:assert/strict";
import { runMk61Scenario } from "../../../engine/mk61/scenario.ts";
import { mk61Wording } from "../../../features/mk61/diagnostics.ts";
import { commonWording } from "../../../platform/common_diagnostics.ts";
import { word } from "../../../platform/wording.ts";
import { keys } from "./player.ts";

const run = (fields, typed = "1") =>
  runMk61Scenario({ game: "mk61", steps: [{ keys: keys(typed) }], ...fields });

function complaint(parsed) {
  assert.equal(parsed.ok, false);
  const wording = { ...commonWording, ...mk61Wording };
  assert.match(word(wording, parsed.diagnostics[0], "ru"), /[а-я]{4}/);
  return word(wording, parsed.diagnostics[0], "en");
}

Deno.test("a scenario needs only its steps, and may preset registers", () => {
  const [state] = run({ registers: { a: "-12,5" } }, "RCL .").value.steps;
  assert.equal(state.display, "-12.5        ");
  assert.equal(Object.keys(state.r).length, 15);
});

Deno.test("without rules, the seed fixes КСЧ", () => {
  const draw = (seed) => run({ seed }, "K ENT").value.steps[0].x;
  assert.equal(draw(7), "2.7153800e-2");
  assert.notEqual(draw(7), draw(8));
  for (let seed = 0; seed < 50; seed++) assert.ok(draw(seed) > 0 && draw(seed) < 1);
});

Deno.test("rules 2 have the real КСЧ, and warn that a seed does nothing", () => {
  const { value, diagnostics } = run({ rules: 2, seed: 7 }, "K ENT");
  assert.equal(value.steps[0].x, "4.0406700e-1");
  assert.deepEqual(diagnostics.map(({ severity }) => severity), ["warning"]);
  assert.match(word(mk61Wording, diagnostics[0], "en"), /“seed” works only under rules 1/);
  assert.deepEqual(run({ rules: 2 }, "K ENT").diagnostics, []);
});

Deno.test("К{x} past 10^99 is right under rules 2, and keeps its old answer under rules 1", () => {
  const program = "01 0C 05 01 12 35 41 0D 50";
  const results = [1, 2].map((rules) => run({ rules, program }, "1.234 EE 50 ENT RTN R/S"));
  assert.deepEqual(
    results.map(({ value, diagnostics }) => [Number(value.steps[0].r[1]), diagnostics.length]),
    [[0, 1], [0.34, 0]],
  );
});

Deno.test("a bad scenario is told what is wrong", () => {
  assert.match(complaint(run({ program: "01 0G" })), /item 2 is “0G”/);
  assert.match(complaint(run({ program: "00 ".repeat(106) })), /106 bytes.*105/);
  assert.match(complaint(run({}, "1 ENTER")), /steps\.0\.keys\.1.* ENT .*"ENTER"/);
  assert.match(complaint(run({ angle: "turns" })), /angle.*rad/);
  assert.match(complaint(run({ registers: { f: "1" } })), /registers\.f/);
  assert.match(complaint(run({ registers: { a: "123456789" } })), /registers\.a/);
  assert.match(complaint(run({ rules: 3 })), /rules/);
  assert.match(complaint(run({ programme: "" })), /no such field as “programme”/);
  assert.match(complaint(runMk61Scenario({ game: "mk61" })), /“steps” is missing/);
  assert.match(complaint(runMk61Scenario(null)), /object/);
});

Deno.test("a program that never stops is given up on", () => {
  assert.match(complaint(run({ program: "51 00" }, "R/S")), /item 1 .*10,000,000 instructions/);
});
