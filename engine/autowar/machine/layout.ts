// Where things are in a battle's one Int32Array. A cell is `y * size + x`, and a facing is 0 to 3.
//
// V8 loads an import or an export on every use, but compiles a module's private constants into the
// code. So the hot files copy what they use from here into constants of their own.
import { FIELD_SIZES, RULES } from "../rules.ts";

/** No robot. Its record, at address 0, is of no team and closes the list of the living. */
export const NOBODY = 0;
/** No message, pointer or parent. */
export const NONE = -1;

/** A robot is the address of its record, and its energy is `memory[ENERGY + robot]`. */
export const ROBOT = {
  /** The living form a circular linked list in order of age. */
  YOUNGER: 0,
  OLDER: 1,
  /** The cell that it faces. Whatever sets `CELL` or `FACING` sets this too. */
  FRONT: 2,
  /** The birth number. */
  ID: 3,
  CELL: 4,
  FACING: 5,
  ENERGY: 6,
  /** Its next instruction. */
  PC: 7,
  TEAM_BIT: 8,
  /** The unread message, or `NONE`. */
  MESSAGE: 9,
  SENDER: 10,
  /** A cell, or `NONE`. */
  POINTER: 11,
  STEERING: 12,
  X: 13,
  Y: 14,
  Z: 15,
  PARENT: 16,
  BORN_AT: 17,
  DIVISIONS: 18,
  /** `STACK` is a ring buffer, whose `DEPTH` entries end just before `TOP`. */
  DEPTH: 19,
  TOP: 20,
  /** Sensors, which are filled in just before a command reads them. */
  D: 21,
  M: 22,
  N: 23,
  STACK: 24,
  STRIDE: 24 + RULES.stackDepth,
} as const;

const MAX_CELLS = Math.max(...FIELD_SIZES) ** 2;
const GLOBALS = ROBOT.STRIDE;
const OCCUPANTS = GLOBALS + 5;

/** `NOBODY`'s record comes first, then these areas, and the robots after the code. */
export const AREA = {
  /** How many attacks have hit. */
  CONTACTS: GLOBALS,
  /** Where the interpreter's loop stopped: whose turn it is, and what is left of it. */
  ACTOR: GLOBALS + 1,
  UNITS_LEFT: GLOBALS + 2,
  /** The robot or cell that the loop stopped for. */
  EXIT_ARGUMENT: GLOBALS + 3,
  /** A queue of WHERE's next random turns: see `drawRandomTurns`. */
  RANDOM_TURNS: GLOBALS + 4,
  /** For each cell, its robot or `NOBODY`. */
  OCCUPANTS,
  /** For each cell, its robot's `TEAM_BIT` or 0, which saves a load when looking for a team. */
  CELL_TEAMS: OCCUPANTS + MAX_CELLS,
  /** The cell next to `cell` is at `NEIGHBOURS + cell * 4 + facing`. */
  NEIGHBOURS: OCCUPANTS + MAX_CELLS * 2,
  CODE: OCCUPANTS + MAX_CELLS * 6,
} as const;

/** A command's record: `memory[NEXT + address]` is the instruction after it. */
export const CODE = {
  NEXT: 0,
  /** The instruction that a jump leads to: the same as `NEXT` if the command has no label. */
  JUMP: 1,
  NUMBER: 2,
  /** The command's index in its own program. */
  INDEX: 3,
  /** The teams that the command looks for: its own for M, else the enemies. */
  TEAMS: 4,
  /** The robot's field that an operator compares or sets. */
  VARIABLE: 5,
  /** The robot's field on the operator's right, or `NONE` if that is `NUMBER`. */
  OPERAND: 6,
  /** For DISTANCE and MEASURE, the instruction that does the rest once the sensors are filled. */
  THEN: 7,
  STRIDE: 8,
} as const;

export const OPS = {
  FORWARD: 0,
  ATTACK: 1,
  PAUSE: 2,
  IFENEMY: 3,
  GOTO: 4,
  /** LEFT, RIGHT and BACK. */
  TURN: 5,
  WHERE: 6,
  /** M or N against a number. */
  COUNT_LESS: 7,
  COUNT_GREATER: 8,
  /** The first half of a command that reads D. */
  DISTANCE: 9,
  LESS: 10,
  GREATER: 11,
  SET: 12,
  ADD: 13,
  SUBTRACT: 14,
  HEAR: 15,
  CALL: 16,
  QUIT: 17,
  KILL: 18,
  TRANSFER: 19,
  SEND: 20,
  ORIENT: 21,
  /** The first half of any other command that reads M or N. */
  MEASURE: 22,
} as const;

// An instruction is a command's address, cost and opcode in one word, which saves two loads.

export function instructionOf(op: number, units: number, address: number): number {
  return address << 10 | units << 5 | op;
}

export function opOf(instruction: number): number {
  return instruction & 31;
}

export function costOf(instruction: number): number {
  return instruction >> 5 & 31;
}

export function addressOf(instruction: number): number {
  return instruction >>> 10;
}

// A set of teams has a bit for each.

export function teamBit(team: number): number {
  return 1 << team;
}

export function teamOfBit(bit: number): number {
  return 31 - Math.clz32(bit);
}

export function otherTeams(teams: number): number {
  return teams ^ 0b1111;
}

// A message is the address of the SEND that made it, and the sender's cell.

export function messageOf(address: number, source: number): number {
  return address << 11 | source;
}

export function addressOfMessage(message: number): number {
  return message >> 11;
}

export function sourceOfMessage(message: number): number {
  return message & 0x7ff;
}

// A queue of random turns has a bit for each, lowest first and 1 for right, under a marker bit.

export const NO_RANDOM_TURNS = 1;

/** Fills a queue with as many turns as fit in a positive word. `draw` gives 0 or 1. */
export function drawRandomTurns(draw: () => number): number {
  let queue = NO_RANDOM_TURNS << 30;
  for (let bit = 0; bit < 30; bit++) queue |= draw() << bit;
  return queue;
}
