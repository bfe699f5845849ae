// Where things are in a battle's one Int32Array. With a single array, the interpreter's loop keeps
// all it needs in registers. A hot file copies what it uses from here into constants of its own,
// which V8 folds into the code; it would load an import on every use.
import { FIELD_SIZES, RULES } from "../rules.ts";

/** A robot is the address of its record, and its energy is `memory[ENERGY + robot]`. */
export const ROBOT = {
  /** The living form a ring in order of age, which `NOBODY` closes. */
  YOUNGER: 0,
  OLDER: 1,
  /** The address of the cell that it faces. Whatever sets `POSE` sets this too. */
  FRONT: 2,
  /** The birth number. */
  ID: 3,
  /** `cell * 4 + facing`. */
  POSE: 4,
  ENERGY: 5,
  /** Its next instruction. */
  PC: 6,
  /** `1 << team`. */
  BADGE: 7,
  /** The address of the SEND whose message is unread, and below it the sender's cell; or `NONE`. */
  MESSAGE: 8,
  SENDER: 9,
  /** A cell, or `NONE`. */
  POINTER: 10,
  STEERING: 11,
  X: 12,
  Y: 13,
  Z: 14,
  PARENT: 15,
  BORN_AT: 16,
  DIVISIONS: 17,
  /** `STACK` is a ring, whose `DEPTH` entries end just before `TOP`. */
  DEPTH: 18,
  TOP: 19,
  /** Sensors, which are filled in just before a command reads them. */
  D: 20,
  M: 21,
  N: 22,
  STACK: 23,
  STRIDE: 23 + RULES.stackDepth,
} as const;

const MAX_CELLS = Math.max(...FIELD_SIZES) ** 2;
const SINGLES = ROBOT.STRIDE;
const CELLS = SINGLES + 5;

/** `NOBODY`'s record comes first, then these areas, and the robots after the code. */
export const AREA = {
  CONTACTS: SINGLES,
  /** Where the interpreter's loop broke off: whose turn it is, and what is left of it. */
  ACTOR: SINGLES + 1,
  UNITS_LEFT: SINGLES + 2,
  /** The robot or pose that its chore is about. */
  SUBJECT: SINGLES + 3,
  /** WHERE's next random turns, lowest bit first and 1 for right, under a marker bit. */
  COINS: SINGLES + 4,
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
  /** For DISTANCE and MEASURE: the instruction that does the rest once the sensors are filled. */
  THEN: 12,
  STRIDE: 13,
} as const;

/** A side's value is `memory[OFFSET + (robot & MASK)]`: a robot's field, or the `NUMBER`. */
export const SIDE = { OFFSET: 0, MASK: 1 } as const;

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
  COUNT: 7,
  /** The first half of a command that reads D. */
  DISTANCE: 8,
  /** Any other comparison; for `>` the sides are swapped. */
  LESS: 9,
  ASSIGN: 10,
  HEAR: 11,
  CALL: 12,
  QUIT: 13,
  KILL: 14,
  TRANSFER: 15,
  SEND: 16,
  ORIENT: 17,
  /** The first half of any other command that reads M or N. */
  MEASURE: 18,
} as const;

export const MARKS = {
  NOBODY: 0,
  NONE: -1,
  BADGE_BITS: 4,
  ALL_BADGES: 15,
  /** Every cell's number fits in this many bits. */
  CELL_BITS: 11,
  /** `COINS` with only its marker left. */
  NO_COINS: 1,
  /** A bearing has two bits for each facing, WHERE's quarter turns, and above them the distance. */
  DISTANCE_SHIFT: 8,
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
