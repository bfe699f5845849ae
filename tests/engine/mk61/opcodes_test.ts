import assert from "node:assert/strict";
import { OPCODES } from "../../../engine/mk61/opcodes.ts";
import { CalculatorSession } from "../../../engine/mk61/session.ts";

Deno.test("the table has each of the 256 codes at its own index", () => {
  assert.deepEqual(OPCODES.map(({ code }) => code), [...Array(256).keys()]);
});

Deno.test("no two codes share a mnemonic", () => {
  for (const notation of ["russian", "latin"]) {
    const names = OPCODES.map((opcode) => opcode[notation]).filter((name) => name !== null);
    assert.equal(new Set(names).size, names.length);
  }
});

Deno.test("in programming mode each opcode's keys write that code, and then its address", () => {
  for (const { code, keys, length } of OPCODES.filter(({ keys }) => keys)) {
    const address = length === 2 ? [".", "3"] : [];
    const view = new CalculatorSession().press(["F", "EE", ...keys, ...address]);
    assert.deepEqual(view.program.slice(0, view.counter), [code, 0xA3].slice(0, length));
    assert.deepEqual(view.pending, []);
  }
});
