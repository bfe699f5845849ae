// Where things are in a battle's one Int32Array. With a single array, the interpreter's loop keeps
// all it needs in registers. A hot file copies what it uses from here into constants of its own,
// which V8 folds into the code; it would load an import on every use.
import { FIELD_SIZES, RULES } from "../rules.ts";

/** A robot is the address of its record, and its energy is `memory[ENERGY + robot]`. */
export const ROBOT = {
  /** The living form a ring in order of age, which `NOBODY` closes. */
  YOUNGER: 0,
  OLDER: 1,
  /** The birth number. */
  ID: 2,
  /** `cell * 4 + facing`. */
  POSE: 3,
  ENERGY: 4,
  /** Its next instruction. */
  PC: 5,
  /** `1 << team`. */
  BADGE: 6,
  /** The address of the SEND whose message is unread, and below it the sender's cell; or `NONE`. */
  MESSAGE: 7,
  SENDER: 8,
  /** A cell, or `NONE`. */
  POINTER: 9,
  STEERING: 10,
  X: 11,
  Y: 12,
  Z: 13,
  PARENT: 14,
  BORN_AT: 15,
  DIVISIONS: 16,
  /** `STACK` is a ring, whose `DEPTH` entries end just before `TOP`. */
  DEPTH: 17,
  TOP: 18,
  /** Sensors, which are filled in just before a command reads them. */
  D: 19,
  M: 20,
  N: 21,
  STACK: 22,
  STRIDE: 22 + RULES.stackDepth,
} as const;

const MAX_CELLS = Math.max(...FIELD_SIZES) ** 2;
const SINGLES = ROBOT.STRIDE;
const CELLS = SINGLES + 4;

/** `NOBODY`'s record comes first, then these areas, and the robots after the code. */
export const AREA = {
  CONTACTS: SINGLES,
  /** Where the interpreter's loop broke off: whose turn it is, and what is left of it. */
  ACTOR: SINGLES + 1,
  UNITS_LEFT: SINGLES + 2,
  /** The robot or pose that its chore is about. */
  SUBJECT: SINGLES + 3,
  /** For each cell 0, or its robot shifted by `BADGE_BITS` with the robot's badge below it. */
  CELLS,
  /** For each pose, the pose after a step forward. */
  AHEAD: CELLS + MAX_CELLS,
  CODE: CELLS + MAX_CELLS * 5,
} as const;

/** A command's record: `memory[NEXT + address]` is the instruction after it. */
export const CODE = {
  NEXT: 0,
  /** The instruction that a jump leads to: the same as `NEXT` if the command has no label. */
  JUMP: 1,
  NUMBER: 2,
  /** The command's place in its own program. */
  INDEX: 3,
  /** The teams whose robots the command looks for. */
  BADGES: 4,
  /** For COUNT: bit n is set if the command jumps when it counts n. */
  VERDICTS: 5,
  /** Each side of an operator takes two words, which `SIDE` names. */
  LEFT: 6,
  RIGHT: 8,
  /** An assignment gives `(left & KEEP) + right * SIGN`. */
  KEEP: 10,
  SIGN: 11,
  /** For MEASURE: the instruction that does the rest once the sensors are filled. */
  THEN: 12,
  STRIDE: 13,
} as const;

/** A side's value is `memory[OFFSET + (robot & MASK)]`: a robot's field, or the `NUMBER`. */
export const SIDE = { OFFSET: 0, MASK: 1 } as const;

/** Like commands share an opcode: the fewer there are, the better a processor guesses the next. */
export const OPS = {
  FORWARD: 0,
  ATTACK: 1,
  PAUSE: 2,
  /** LEFT, RIGHT, BACK, IFENEMY and GOTO: some quarter turns, and a jump if a badge is ahead. */
  LOOK: 3,
  /** M or N against a number. */
  COUNT: 4,
  /** Any other comparison; for `>` the sides are swapped. */
  LESS: 5,
  ASSIGN: 6,
  HEAR: 7,
  CALL: 8,
  QUIT: 9,
  WHERE: 10,
  TRANSFER: 11,
  KILL: 12,
  SEND: 13,
  ORIENT: 14,
  /** The first half of any other command that reads D, M or N. */
  MEASURE: 15,
} as const;

export const MARKS = {
  NOBODY: 0,
  NONE: -1,
  BADGE_BITS: 4,
  ALL_BADGES: 15,
  /** Every cell's number fits in this many bits. */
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
