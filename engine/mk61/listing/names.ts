import { hexByte } from "../address.ts";
import { OPCODES } from "../opcodes.ts";

export const NOTATIONS = ["russian", "latin", "hex"] as const;

export type Notation = typeof NOTATIONS[number];

/** The mnemonic of an opcode, or its bare code where it has none. */
export function nameOf(opcode: number, notation: Notation = "russian"): string {
  return (notation !== "hex" && OPCODES[opcode][notation]) || hexByte(opcode);
}

export function takesAddress(opcode: number): boolean {
  return OPCODES[opcode].length === 2;
}
