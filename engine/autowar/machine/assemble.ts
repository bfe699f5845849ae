import { type Command, type Letter, type Operator, type Program, unitsOf } from "../commands.ts";
import { RULES } from "../rules.ts";
import { CODE, OPS, TERM } from "./layout.ts";

/** The programs of all teams, one after another. */
export interface Assembly {
  code: Int32Array;
  /** The address of each team's first command. */
  entries: number[];
}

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

export function assemble(programs: readonly Program[]): Assembly {
  const length = programs.reduce((sum, { commands }) => sum + commands.length, 0);
  const code = new Int32Array(length * CODE.STRIDE);
  let entry = 0;
  const entries = programs.map((program) => {
    const start = entry;
    entry += program.commands.length * CODE.STRIDE;
    assembleProgram(program, code, start);
    return start;
  });
  return { code, entries };
}

function assembleProgram({ commands, labels }: Program, code: Int32Array, entry: number): void {
  const addressOf = (index: number): number => entry + index % commands.length * CODE.STRIDE;
  const targets = new Map(labels.map(({ name, index }) => [name, index]));
  commands.forEach((command, index) => {
    const { letter, operator, operand, label } = command;
    const at = addressOf(index);
    code[at + CODE.OP] = OPCODES[operator ?? letter]!;
    code[at + CODE.UNITS] = unitsOf(command);
    code[at + CODE.NEXT] = addressOf(index + 1);
    code[at + CODE.JUMP] = addressOf(label === null ? index + 1 : targets.get(label)!);
    code[at + CODE.LEFT] = operator ? TERM[letter as keyof typeof TERM] : TERM.NUMBER;
    code[at + CODE.RIGHT] = typeof operand === "string" ? TERM[operand] : TERM.NUMBER;
    code[at + CODE.NUMBER] = numberOf(command);
    code[at + CODE.INDEX] = index;
  });
}
