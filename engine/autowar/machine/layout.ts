// Where things are in a battle's one Int32Array. With a single array, the interpreter's loop keeps
// all it needs in registers. A hot file copies what it uses from here into constants of its own,
// which V8 folds into the code; it would load an import on every use.
import { RULES } from "../rules.ts";

const MAX_CELLS = 40 * 40;
/** A slot for each robot of a full field, and slot 0 for `NOBODY`. */
export const SLOTS = MAX_CELLS + 1;

/** A robot is a slot number, and its energy is `memory[ENERGY + robot]`. */
export const ROBOT = {
  /** The birth number. */
  ID: 0 * SLOTS,
  /** `1 << team`. */
  BADGE: 1 * SLOTS,
  /** `cell * 4 + facing`. */
  POSE: 2 * SLOTS,
  ENERGY: 3 * SLOTS,
  /** Its next instruction. */
  PC: 4 * SLOTS,
  X: 5 * SLOTS,
  Y: 6 * SLOTS,
  Z: 7 * SLOTS,
  /** The address of the SEND whose message is unread, and below it the sender's cell; or `NONE`. */
  MESSAGE: 8 * SLOTS,
  SENDER: 9 * SLOTS,
  /** A cell, or `NONE`. */
  POINTER: 10 * SLOTS,
  STEERING: 11 * SLOTS,
  PARENT: 12 * SLOTS,
  BORN_AT: 13 * SLOTS,
  DIVISIONS: 14 * SLOTS,
  /** Its stack is a ring, whose `DEPTH` entries end just before `TOP`. */
  DEPTH: 15 * SLOTS,
  TOP: 16 * SLOTS,
  /** The living form a ring in order of age, which `NOBODY` closes. */
  YOUNGER: 17 * SLOTS,
  OLDER: 18 * SLOTS,
  /** Sensors, which are filled in just before a command reads them. */
  D: 19 * SLOTS,
  M: 20 * SLOTS,
  N: 21 * SLOTS,
} as const;

const CELLS = 22 * SLOTS;
const AHEAD = CELLS + MAX_CELLS;
const STACKS = AHEAD + MAX_CELLS * 4;
const SINGLES = STACKS + SLOTS * RULES.stackDepth;

export const AREA = {
  /** For each cell 0, or its robot shifted by `BADGE_BITS` with the robot's badge below it. */
  CELLS,
  /** For each pose, the pose after a step forward. */
  AHEAD,
  STACKS,
  CONTACTS: SINGLES,
  /** Where the interpreter's loop broke off: whose turn it is, and what is left of it. */
  ACTOR: SINGLES + 1,
  UNITS_LEFT: SINGLES + 2,
  /** The robot, pose or instruction that its chore is about. */
  SUBJECT: SINGLES + 3,
  CODE: SINGLES + 4,
} as const;

/** A command's record: `memory[NEXT + address]` is the instruction after it. */
export const CODE = {
  NEXT: 0,
  /** The instruction that a jump leads to: the same as `NEXT` if the command has no label. */
  JUMP: 1,
  NUMBER: 2,
  /** The robot's field that stands left of the operator. */
  LEFT: 3,
  /** The right side is `memory[RIGHT + (robot & RIGHT_MASK)]`: a robot's field, or `NUMBER`. */
  RIGHT: 4,
  RIGHT_MASK: 5,
  /** For a command that reads sensors: the instruction that does the rest once they are filled. */
  THEN: 6,
  /** The command's place in its own program. */
  INDEX: 7,
  STRIDE: 8,
} as const;

export const OPS = {
  FORWARD: 0,
  ATTACK: 1,
  WHERE: 2,
  PAUSE: 3,
  TURN: 4,
  IFENEMY: 5,
  GOTO: 6,
  LESS: 7,
  GREATER: 8,
  SET: 9,
  ADD: 10,
  SUBTRACT: 11,
  COUNT_ALLIES: 12,
  COUNT_ENEMIES: 13,
  HEAR: 14,
  CALL: 15,
  QUIT: 16,
  SEND: 17,
  TRANSFER: 18,
  ORIENT: 19,
  KILL: 20,
  MEASURE_ALL: 21,
} as const;

export const MARKS = {
  NOBODY: 0,
  NONE: -1,
  BADGE_BITS: 4,
  ALL_BADGES: 15,
  /** Every cell's number fits in this many bits, and so does every slot's. */
  CELL_BITS: 11,
} as const;

/** An instruction carries its opcode and cost with its address, which saves two loads a command. */
export function instructionOf(op: number, units: number, address: number): number {
  return address << 10 | units << 5 | op;
}

export function opOf(instruction: number): number {
  return instruction & 31;
}

export function unitsOfInstruction(instruction: number): number {
  return instruction >> 5 & 31;
}

export function addressOf(instruction: number): number {
  return instruction >>> 10;
}
