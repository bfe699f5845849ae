import assert from "node:assert/strict";
import { InputError } from "../../../engine/diagnostic.ts";
import { CalculatorSession } from "../../../engine/mk61/session.ts";
import { keys, play, sessionWith } from "./player.ts";
import savedVersion1 from "./saved_version_1.json" with { type: "json" };
import savedVersion2 from "./saved_version_2.json" with { type: "json" };

const FACTORIAL = "x→П0 1 next: П→x0 × FL0 next С/П";
const COUNTING = "1 + БП 00";

Deno.test("С/П only starts a program, and slices carry it on", () => {
  const session = sessionWith(FACTORIAL);
  assert.equal(session.press(keys("5 R/S")).instructions, 0);
  assert.equal(session.run({ instructions: 3 }).instructions, 3);
  const { status, display } = session.run();
  assert.deepEqual([status, display], ["idle", " 120.        "]);
});

Deno.test("a slice of the real machine's time holds about three instructions a second", () => {
  const session = sessionWith(COUNTING);
  session.press(["R/S"]);
  assert.equal(session.run({ seconds: 0 }).seconds, 0.3);
  assert.equal(session.run({ seconds: 8.2 }).instructions, 31);
});

Deno.test("an endless program comes back from every slice, and can be stopped", () => {
  for (const halt of [(session) => session.stop(), (session) => session.press(["R/S"])]) {
    const session = sessionWith(COUNTING);
    session.press(["R/S"]);
    assert.equal(session.run({ instructions: Infinity }).status, "running");
    assert.equal(halt(session).status, "idle");
  }
});

Deno.test("a breakpoint pauses before its cell each time round, and С/П resumes", () => {
  const session = sessionWith(FACTORIAL);
  session.setBreakpoints([0, 3]);
  const seen = ["3 R/S", "R/S", "R/S", "R/S", "R/S"].map((typed) => {
    const { status, counter, x } = play(session, typed);
    return `${status} ${counter} ${Number(x)}`;
  });
  assert.deepEqual(seen, ["paused 0 3", "paused 3 3", "paused 3 2", "paused 3 1", "idle 7 6"]);
});

Deno.test("a breakpoint also catches its cell at a dark address", () => {
  const session = sessionWith("БП B4 КНОП С/П");
  session.setBreakpoints([2]);
  assert.equal(play(session, "R/S").counter, 0xB4);
});

Deno.test("the debugger's step leaves X2 alone, as a run does and the ПП key does not", () => {
  const listing = "3 6 F√ . С/П";
  const stepped = sessionWith(listing);
  for (let step = 0; step < 5; step++) stepped.step();
  assert.equal(stepped.view().display, play(sessionWith(listing), "R/S").display);
  assert.equal(Number(stepped.view().x), 36);
  assert.equal(Number(play(sessionWith(listing), "GSB GSB GSB GSB").x), 6);
});

Deno.test("a key on a paused program stops it and then acts", () => {
  const session = sessionWith("3 6 F√ С/П");
  for (let step = 0; step < 3; step++) session.step();
  const { status, registers } = session.press(keys("STO 1"));
  assert.deepEqual([status, registers[1]], ["idle", "6.0000000e0"]);
});

Deno.test("switching off forgets all but the angle, and step back undoes it", () => {
  const session = sessionWith(`angle = deg\n${FACTORIAL}`);
  const before = session.press(["7"]);
  assert.deepEqual([session.setPower(false).status, session.press(["1"]).display.trim()], [
    "off",
    "",
  ]);
  const { program, angle } = session.setPower(true);
  assert.deepEqual([program[0], angle], [0, "deg"]);
  session.stepBack();
  assert.deepEqual(session.stepBack(), before);
});

Deno.test("write changes what it is given and keeps the rest", () => {
  const session = sessionWith(FACTORIAL);
  play(session, "7 STO 2");
  const { program, registers } = session.write({ program: [0x50], registers: { c: "0.5" } });
  assert.deepEqual(program.slice(0, 2), [0x50, 0]);
  assert.deepEqual([registers[2], registers.c], ["7.0000000e0", "5.0000000e-1"]);
});

Deno.test("a setup that does not fit is refused, and nothing is lost", () => {
  const session = sessionWith(FACTORIAL);
  const before = session.view();
  assert.throws(() => session.load({ program: Array(106).fill(0) }), InputError);
  assert.throws(() => session.write({ registers: { a: "seven" } }), InputError);
  assert.deepEqual(session.view(), before);
});

Deno.test("history is bounded: the oldest keys are forgotten", () => {
  const session = new CalculatorSession();
  session.press(Array(5000).fill("ENT"));
  let steps = 1;
  while (session.stepBack().canStepBack) steps++;
  assert.equal(steps, 2048);
});

Deno.test("step back is exact deep into a long run", () => {
  const session = sessionWith(COUNTING);
  session.press(["R/S"]);
  session.run({ instructions: 4094 });
  const views = Array.from({ length: 5 }, () => session.step());
  for (const view of views.reverse().slice(1)) assert.deepEqual(session.stepBack(), view);
});

Deno.test("a state saved in version 1 opens, paused, and runs on to its answer", () => {
  const session = new CalculatorSession();
  const { status, breakpoints } = session.restore(savedVersion1).value;
  assert.deepEqual([status, breakpoints], ["paused", [50]]);
  assert.equal(Number(play(session, "R/S").x), 720);
});

Deno.test("a state saved in version 1 keeps all but its generator, and goes on under rules 2", () => {
  const session = new CalculatorSession();
  session.restore({ ...savedVersion1, machine: { ...savedVersion1.machine, randomState: 77 } });
  const { x2, ...rest } = savedVersion1.machine;
  assert.deepEqual(session.save().machine, {
    ...rest,
    x2: { ...x2, pointLost: false },
    rules: 2,
    randomState: 0,
    seedGuessed: false,
  });
});

Deno.test("a state saved in version 2 opens with its edited error and its hidden seed", () => {
  const session = new CalculatorSession();
  assert.equal(session.restore(savedVersion2).value.display, " EГГ0Г    00");
  assert.equal(play(session, "ENT").display, " E50.        ");
  assert.equal(Number(play(session, "CX ENT K ENT").x), 0.8729671);
});

Deno.test("a damaged or newer saved state says which it is, and changes nothing", () => {
  const session = sessionWith(FACTORIAL);
  const before = session.view();
  const damaged = { ...savedVersion1, machine: { ...savedVersion1.machine, counter: 256 } };
  const [{ code, cause }] = session.restore(damaged).diagnostics;
  assert.deepEqual([code, cause.values.field], ["mk61.saved-damaged", "machine.counter"]);
  assert.equal(session.restore({ version: 3 }).diagnostics[0].code, "mk61.saved-by-newer-release");
  assert.deepEqual(session.view(), before);
});
