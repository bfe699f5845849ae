import {
  type Command,
  isVariable,
  type Letter,
  type Operator,
  type Program,
  unitsOf,
  type Variable,
} from "../commands.ts";
import { RULES } from "../rules.ts";
import { AREA, CODE, instructionOf, MARKS, OPS, ROBOT, SIDE } from "./layout.ts";

const { NEXT, JUMP, NUMBER, INDEX, BADGES, VERDICTS, LEFT, RIGHT, KEEP, SIGN, THEN, STRIDE } = CODE;

// deno-fmt-ignore
const OPCODES: Partial<Record<Letter | Operator, number>> = {
  F: OPS.FORWARD, A: OPS.ATTACK, P: OPS.PAUSE, W: OPS.WHERE,
  L: OPS.TURN, R: OPS.TURN, B: OPS.TURN, I: OPS.IFENEMY, G: OPS.GOTO,
  S: OPS.SEND, H: OPS.HEAR, T: OPS.TRANSFER, O: OPS.ORIENT, C: OPS.CALL, Q: OPS.QUIT, K: OPS.KILL,
  "<": OPS.LESS, ">": OPS.LESS, "=": OPS.ASSIGN, "+": OPS.ASSIGN, "-": OPS.ASSIGN,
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

/** A program as it lies in memory from `start`. */
export interface Assembly {
  start: number;
  code: Int32Array;
  /** The first instruction. */
  entry: number;
}

/** Each program's last assembly for each team, so that a run of like battles makes it once. */
const latest = new WeakMap<Program, Assembly[]>();

/** Lays the teams' programs out one after another. */
export function assemble(programs: readonly Program[]): Assembly[] {
  let start: number = AREA.CODE;
  return programs.map((program, team) => {
    const known = latest.get(program) ?? [];
    if (known[team]?.start !== start) known[team] = assembleProgram(program, team, start);
    latest.set(program, known);
    start += known[team].code.length;
    return known[team];
  });
}

function assembleProgram({ commands, labels }: Program, team: number, start: number): Assembly {
  const code = new Int32Array(commands.length * STRIDE);
  const targets = new Map(labels.map(({ name, index }) => [name, index]));
  const instructions = commands.map((command, index) =>
    instructionOf(firstOp(command), unitsOf(command), start + index * STRIDE)
  );
  commands.forEach((command, index) => {
    const { letter, operator, label } = command;
    const at = index * STRIDE;
    const jump = label === null ? index + 1 : targets.get(label)!;
    code[at + NEXT] = instructions[(index + 1) % commands.length];
    code[at + JUMP] = instructions[jump % commands.length];
    code[at + NUMBER] = numberOf(command);
    code[at + INDEX] = index;
    code[at + BADGES] = badgesSought(letter, 1 << team);
    if (operator === null) return;
    if (isCount(command)) code[at + VERDICTS] = verdictsOf(operator, numberOf(command));
    else writeOperation(command, code, at, start + at);
  });
  return { start, code, entry: instructions[0] };
}

function firstOp(command: Command): number {
  const { letter, operator, operand } = command;
  if (isCount(command)) return OPS.COUNT;
  if (isNeighbours(letter) || isNeighbours(operand)) return OPS.MEASURE;
  return letter === "D" || operand === "D" ? OPS.DISTANCE : OPCODES[operator ?? letter]!;
}

function isCount({ letter, operand }: Command): boolean {
  return isNeighbours(letter) && typeof operand === "number";
}

function isNeighbours(term: unknown): boolean {
  return term === "M" || term === "N";
}

function badgesSought(letter: Letter, own: number): number {
  return letter === "M" || letter === "T" ? own : MARKS.ALL_BADGES ^ own;
}

function verdictsOf(operator: Operator, number: number): number {
  return [0, 1, 2, 3, 4].filter((count) => operator === "<" ? count < number : count > number)
    .reduce((verdicts, count) => verdicts | 1 << count, 0);
}

/** Fills in the record at `at`, which will lie at `address` in memory. */
function writeOperation(command: Command, code: Int32Array, at: number, address: number): void {
  const { letter, operator, operand } = command;
  const writeSide = (side: number, term: Command["operand"]): void => {
    code[at + side + SIDE.OFFSET] = isVariable(term) ? fieldOf(term) : address + NUMBER;
    code[at + side + SIDE.MASK] = isVariable(term) ? -1 : 0;
  };
  writeSide(operator === ">" ? RIGHT : LEFT, letter as Variable);
  writeSide(operator === ">" ? LEFT : RIGHT, operand);
  code[at + KEEP] = operator === "=" ? 0 : -1;
  code[at + SIGN] = operator === "-" ? -1 : 1;
  code[at + THEN] = instructionOf(OPCODES[operator!]!, 0, address);
}
