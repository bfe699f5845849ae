import { takesAddress } from "../../engine/mk61/listing/instruction.ts";
import { OPCODES } from "../../engine/mk61/opcodes.ts";
import type { BreakpointRules } from "../../platform/breakpoints.ts";
import { matchItems } from "../../platform/editor/matching.ts";

/** A step stays itself when it becomes another of its family, such as П→x2 for П→x1. */
interface Step {
  name: string;
  family: string;
}

/** A breakpoint is a cell's number. One that was set past the program's end stays at its address. */
export const stepBreakpoints: BreakpointRules<number, readonly number[]> = {
  match: (before, after) =>
    matchItems(stepsOf(before), stepsOf(after), ({ name }) => name, ({ family }) => family),
  move: (cell, [edit]) => edit && cell in edit.places ? edit.places[cell] : cell,
};

/** An address is known by its jump, since its value changes whenever steps are inserted. */
function stepsOf(program: readonly number[]): Step[] {
  const steps: Step[] = [];
  while (steps.length < program.length) {
    const opcode = program[steps.length];
    steps.push({ name: String(opcode), family: OPCODES[opcode].family });
    if (takesAddress(opcode)) steps.push({ name: `address of ${opcode}`, family: "address" });
  }
  return steps.slice(0, program.length);
}
