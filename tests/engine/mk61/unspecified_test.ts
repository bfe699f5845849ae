import assert from "node:assert/strict";
import { UNSPECIFIED } from "../../../engine/mk61/machine/unspecified.ts";
import { mk61Wording } from "../../../features/mk61/diagnostics.ts";
import { word } from "../../../platform/wording.ts";
import { keys, noteKinds, play, sessionWith } from "./player.ts";

/** A listing, keys, and what we then show. */
const CHOICES = {
  "random": ["", "K ENT K 7", " 0."],
  "hex-digits": ["R1 = A.0000000e0", "RCL 1 2 *", " 20."],
  "leading-zeros": ["0 . 1 К°←′ Flg С/П", "R/S", "-1.22"],
  "out-of-range": ["", "1 EE 50 F * F *", " EГГ0Г"],
  "machine-fault": ["", "1.5 EE 8 CHS F 7", " 1.5      -08"],
  "edited-error": ["", "K - EE ENT", " E."],
  "exponent-key": ["1 2 БП 04 ВП С/П", "R/S", " 12."],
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

Deno.test("a key pressed while a program runs is ignored and noted", () => {
  const view = sessionWith("БП 00").press(keys("R/S 5"));
  assert.deepEqual([view.status, view.x], ["running", "0.0000000e0"]);
  assert.deepEqual(noteKinds(view), ["key-while-running"]);
});

Deno.test("a note names the step that first got there, once, until it is cleared", () => {
  const session = sessionWith("КНОП КСЧ КСЧ С/П");
  const { notes } = play(session, "R/S");
  assert.equal(notes.length, 1);
  assert.match(word(mk61Wording, notes[0], "en"), /^Step 01: КСЧ/);
  assert.deepEqual(session.clearNotes().notes, []);
});

Deno.test("every kind of note has words", () => {
  for (const kind of UNSPECIFIED) {
    assert.match(mk61Wording[`mk61.unspecified.${kind}`].ru({}), /[а-я]/);
  }
});
