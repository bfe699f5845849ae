import assert from "node:assert/strict";
import { UNSPECIFIED } from "../../../engine/mk61/machine/unspecified.ts";
import { runMk61Scenario } from "../../../engine/mk61/scenario.ts";
import { mk61Wording } from "../../../features/mk61/diagnostics.ts";
import { word } from "../../../platform/wording.ts";
import { keys, noteKinds, play, sessionWith } from "./player.ts";

/** A listing, keys, and what we then show. */
const CHOICES = {
  "random-seed": ["", "0.7 K + CX K ENT", " 4.04067"],
  "hex-digits": ["R1 = A.0000000e0", "RCL 1 2 /", " 5."],
  "leading-zeros": ["0 . 1 К°←′ Flg С/П", "R/S", "-1.22"],
  "out-of-range": ["", "1 EE 80 F * F *", " EГГ0Г"],
  "machine-fault": ["", "1.5 EE 8 CHS F 7", " 1.5      -08"],
  "edited-error": ["", "1 EE 50 F * EE ENT", " E."],
  "exponent-key": ["1 2 БП 04 ВП С/П", "R/S", " 12."],
  "dark-call": [`БП F9 ${"КНОП ".repeat(45)} КПП7`, "GSB GSB", " 0."],
  "hang": ["7 $5F 8", "R/S", " 7."],
  "jump-by-key": ["", "5 F R/S 1", " 51."],
  "not-a-digit": ["", "5 ENT STO +", " 5."],
  "past-the-end": ["", "GTO . 5 F EE 7", " 07 00 00 -6"],
};

for (const [kind, [listing, typed, shown]] of Object.entries(CHOICES)) {
  Deno.test(`unspecified behaviour is harmless and noted: ${kind}`, () => {
    const view = play(sessionWith(listing), typed);
    assert.deepEqual(noteKinds(view), [kind]);
    assert.equal(view.display.slice(0, shown.length), shown);
  });
}

/** The kinds of note from one opcode in a program, on values that it never shows. */
function notesOn(rules, code, [y, x]) {
  // Each operand is the product of two registers.
  const registers = { 1: y[0], 2: y[1], 3: x[0], 4: x[1] };
  const program = `61 62 12 63 64 12 ${code} 0D 50`;
  const { diagnostics } = runMk61Scenario(
    { game: "mk61", rules, program, registers, steps: [{ keys: ["R/S"] }] },
  );
  return noteKinds({ notes: diagnostics });
}

Deno.test("sums and functions of a value past 10^±99 are noted under both rules", () => {
  const [one, huge, tiny] = [["1", "1"], ["1.5e60", "1e60"], ["1.5e-99", "1e-99"]];
  const codes = "10 11 15 16 17 18 19 1A 1B 1C 1D 1E 21 24 26 2A 30 31 32 33 34 35 36".split(" ");
  for (const rules of [1, 2]) {
    for (const far of [huge, tiny]) {
      for (const code of codes) {
        assert.deepEqual(notesOn(rules, code, [one, far]), ["out-of-range"], code);
      }
      assert.deepEqual(notesOn(rules, "11", [far, one]), ["out-of-range"]);
      assert.deepEqual(notesOn(rules, "12", [one, far]), []);
    }
  }
});

Deno.test("an exponent with no rule is noted, however it comes into X", () => {
  for (const preset of ["1.0000000e300", "1.0000000e-200"]) {
    assert.deepEqual(noteKinds(play(sessionWith(`R1 = ${preset}`), "RCL 1")), ["out-of-range"]);
  }
  const typed = play(sessionWith(""), "1 EE CHS 99 EE CHS 99 EE CHS 9");
  assert.deepEqual(noteKinds(typed), ["out-of-range"]);
});

Deno.test("the F that ВП makes of a covered zero is noted once it is used", () => {
  const session = sessionWith("");
  assert.deepEqual(noteKinds(play(session, "/ EE")), []);
  assert.deepEqual(noteKinds(play(session, "K 5")), ["hex-digits"]);
});

Deno.test("an unknown seed is forgotten once another operation overwrites it", () => {
  assert.deepEqual(noteKinds(play(sessionWith(""), "0.7 K + K 4 K ENT")), []);
  assert.deepEqual(noteKinds(play(sessionWith(""), "0.7 K + K EE K ENT")), ["random-seed"]);
});

Deno.test("a key pressed while a program runs is ignored and noted", () => {
  const view = sessionWith("БП 00").press(keys("R/S 5"));
  assert.deepEqual([view.status, view.x], ["running", "0.0000000e0"]);
  assert.deepEqual(noteKinds(view), ["key-while-running"]);
});

Deno.test("a note names the step that first got there, once, until it is cleared", () => {
  const session = sessionWith("КНОП $5F $5F");
  const { notes } = play(session, "R/S R/S");
  assert.equal(notes.length, 1);
  assert.match(word(mk61Wording, notes[0], "en"), /^Step 01: Code 5F/);
  assert.deepEqual(session.clearNotes().notes, []);
});

Deno.test("every kind of note has words", () => {
  for (const kind of UNSPECIFIED) {
    assert.match(mk61Wording[`mk61.unspecified.${kind}`].ru({}), /[а-я]/);
  }
});
