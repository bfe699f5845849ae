// Turns parsed programs into the command records that the interpreter runs.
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
import { AREA, CODE, instructionOf, NONE, OPS, otherTeams, ROBOT, teamBit } from "./layout.ts";

const { NEXT, JUMP, NUMBER, INDEX, TEAMS, VARIABLE, OPERAND, THEN, STRIDE } = CODE;

// deno-fmt-ignore
const OPCODES: Partial<Record<Letter | Operator, number>> = {
  F: OPS.FORWARD, A: OPS.ATTACK, P: OPS.PAUSE, W: OPS.WHERE,
  L: OPS.TURN, R: OPS.TURN, B: OPS.TURN, I: OPS.IFENEMY, G: OPS.GOTO,
  S: OPS.SEND, H: OPS.HEAR, T: OPS.TRANSFER, O: OPS.ORIENT, C: OPS.CALL, Q: OPS.QUIT, K: OPS.KILL,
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

/** A program as it lies in memory from `start`. */
export interface Assembly {
  start: number;
  code: Int32Array;
  /** The first instruction. */
  entry: number;
}

/** Each program's last assembly for each team, so that a series of battles assembles it once. */
const assemblyCache = new WeakMap<Program, Assembly[]>();

/** Lays the teams' programs out one after another. */
export function assemble(programs: readonly Program[]): Assembly[] {
  let start: number = AREA.CODE;
  return programs.map((program, team) => {
    const known = assemblyCache.get(program) ?? [];
    if (known[team]?.start !== start) known[team] = assembleProgram(program, team, start);
    assemblyCache.set(program, known);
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
    const { letter, operator, operand, label } = command;
    const at = index * STRIDE;
    const jump = label === null ? index + 1 : targets.get(label)!;
    code[at + NEXT] = instructions[(index + 1) % commands.length];
    code[at + JUMP] = instructions[jump % commands.length];
    code[at + NUMBER] = numberOf(command);
    code[at + INDEX] = index;
    code[at + TEAMS] = teamsSought(letter, teamBit(team));
    if (operator === null) return;
    code[at + VARIABLE] = fieldOf(letter as Variable);
    code[at + OPERAND] = isVariable(operand) ? fieldOf(operand) : NONE;
    code[at + THEN] = instructionOf(OPCODES[operator]!, 0, start + at);
  });
  return { start, code, entry: instructions[0] };
}

/** A command that reads D, M or N starts by measuring it. */
function firstOp({ letter, operator, operand }: Command): number {
  if (countsNeighbours(letter) && typeof operand === "number") {
    return operator === "<" ? OPS.COUNT_LESS : OPS.COUNT_GREATER;
  }
  if (countsNeighbours(letter) || countsNeighbours(operand)) return OPS.MEASURE;
  return letter === "D" || operand === "D" ? OPS.DISTANCE : OPCODES[operator ?? letter]!;
}

function countsNeighbours(term: unknown): boolean {
  return term === "M" || term === "N";
}

function teamsSought(letter: Letter, own: number): number {
  return letter === "M" ? own : otherTeams(own);
}
