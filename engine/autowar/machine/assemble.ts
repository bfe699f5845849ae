import {
  type Command,
  type Letter,
  type Operator,
  type Program,
  unitsOf,
  type Variable,
} from "../commands.ts";
import { RULES } from "../rules.ts";
import { AREA, CODE, instructionOf, OPS, ROBOT } from "./layout.ts";

// deno-fmt-ignore
const OPCODES: Partial<Record<Letter | Operator, number>> = {
  F: OPS.FORWARD, L: OPS.TURN, R: OPS.TURN, B: OPS.TURN, W: OPS.WHERE, A: OPS.ATTACK, P: OPS.PAUSE,
  S: OPS.SEND, H: OPS.HEAR, T: OPS.TRANSFER, O: OPS.ORIENT, I: OPS.IFENEMY,
  G: OPS.GOTO, C: OPS.CALL, Q: OPS.QUIT, K: OPS.KILL,
  "<": OPS.LESS, ">": OPS.GREATER, "=": OPS.SET, "+": OPS.ADD, "-": OPS.SUBTRACT,
};

/** Quarter turns to the right, and what an absent or zero number stands for. */
const IMPLIED: Partial<Record<Letter, number>> = { R: 1, B: 2, L: 3, S: RULES.defaultRadius, K: 1 };

/** The number that a command works with, be it written or implied. */
export function numberOf({ letter, operand }: Command): number {
  return (typeof operand === "number" && operand) || (IMPLIED[letter] ?? 0);
}

export function fieldOf(variable: Variable): number {
  return variable === "E" ? ROBOT.ENERGY : ROBOT[variable];
}

export function codeLength(programs: readonly Program[]): number {
  return programs.reduce((sum, { commands }) => sum + commands.length * CODE.STRIDE, 0);
}

/** Writes the programs one after another, and gives the first instruction of each. */
export function assemble(programs: readonly Program[], memory: Int32Array): number[] {
  return programs.map((program, team) =>
    assembleProgram(program, memory, AREA.CODE + codeLength(programs.slice(0, team)))
  );
}

function assembleProgram({ commands, labels }: Program, memory: Int32Array, start: number): number {
  const targets = new Map(labels.map(({ name, index }) => [name, index]));
  const instructions = commands.map((command, index) =>
    instructionOf(firstOp(command), unitsOf(command), start + index * CODE.STRIDE)
  );
  commands.forEach((command, index) => {
    const { letter, operator, operand, label } = command;
    const at = start + index * CODE.STRIDE;
    const jump = label === null ? index + 1 : targets.get(label)!;
    memory[at + CODE.NEXT] = instructions[(index + 1) % commands.length];
    memory[at + CODE.JUMP] = instructions[jump % commands.length];
    memory[at + CODE.NUMBER] = numberOf(command);
    memory[at + CODE.INDEX] = index;
    if (operator === null) return;
    memory[at + CODE.LEFT] = fieldOf(letter as Variable);
    memory[at + CODE.RIGHT] = typeof operand === "string" ? fieldOf(operand) : at + CODE.NUMBER;
    memory[at + CODE.RIGHT_MASK] = typeof operand === "string" ? -1 : 0;
    memory[at + CODE.THEN] = instructionOf(OPCODES[operator]!, 0, at);
  });
  return instructions[0];
}

/** A command that reads D, M or N begins by measuring it. */
function firstOp({ letter, operator, operand }: Command): number {
  const reads = (sensor: Variable): boolean => letter === sensor || operand === sensor;
  if (reads("D") || (reads("M") && reads("N"))) return OPS.MEASURE_ALL;
  if (reads("M")) return OPS.COUNT_ALLIES;
  if (reads("N")) return OPS.COUNT_ENEMIES;
  return OPCODES[operator ?? letter]!;
}
