import { cellOf, hexByte, moveAddress } from "../address.ts";
import { type Family, OPCODES } from "../opcodes.ts";

export const NOTATIONS = ["russian", "latin", "hex"] as const;

export type Notation = typeof NOTATIONS[number];

/** The mnemonic of an opcode, or its bare code where it has none. */
export function nameOf(opcode: number, notation: Notation = "russian"): string {
  return (notation !== "hex" && OPCODES[opcode][notation]) || hexByte(opcode);
}

export function takesAddress(opcode: number): boolean {
  return OPCODES[opcode].length === 2;
}

export interface Instruction {
  address: string;
  /** With the address that it jumps to, if it takes one. */
  name: string;
  kind: Family;
}

export function instructionAt(
  program: readonly number[],
  address: number,
  notation?: Notation,
): Instruction {
  const code = program[cellOf(address)];
  const target = takesAddress(code) ? ` ${hexByte(program[cellOf(moveAddress(address, 1))])}` : "";
  const name = nameOf(code, notation) + target;
  return { address: hexByte(address), name, kind: OPCODES[code].family };
}

/** The step whose instruction a step belongs to: itself, or the jump whose address it is. */
export function instructionStart(program: readonly number[], step: number): number {
  let start = 0;
  while (start + OPCODES[program[start]].length <= step) start += OPCODES[program[start]].length;
  return start;
}
