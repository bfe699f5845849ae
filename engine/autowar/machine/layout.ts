// Where things are in the typed arrays. A hot file takes what it needs out of these objects into
// constants of its own, which V8 folds into the code; it would load an import on every use.

const MAX_ROBOTS = 40 * 40;
/** Slot 0 is `NOBODY`. */
export const SLOTS = MAX_ROBOTS + 1;

/** A robot is a slot number, and its energy is `robots[ENERGY + robot]`. */
export const ROBOT = {
  /** The birth number. */
  ID: 0 * SLOTS,
  /** `1 << team`. */
  BADGE: 1 * SLOTS,
  /** `cell * 4 + facing`. */
  POSE: 2 * SLOTS,
  ENERGY: 3 * SLOTS,
  /** The address of its next command. */
  PC: 4 * SLOTS,
  X: 5 * SLOTS,
  Y: 6 * SLOTS,
  Z: 7 * SLOTS,
  /** The address of the SEND whose message is unread, times `CELLS`, plus its cell; or `NONE`. */
  MESSAGE: 8 * SLOTS,
  SENDER: 9 * SLOTS,
  /** A cell, or `NONE`. */
  POINTER: 10 * SLOTS,
  STEERING: 11 * SLOTS,
  PARENT: 12 * SLOTS,
  BORN_AT: 13 * SLOTS,
  DIVISIONS: 14 * SLOTS,
  /** The stack is a ring of `DEPTH` entries that ends just before `TOP`. */
  DEPTH: 15 * SLOTS,
  TOP: 16 * SLOTS,
  /** The living form a ring in order of age, which `NOBODY` closes. */
  YOUNGER: 17 * SLOTS,
  OLDER: 18 * SLOTS,
  END: 19 * SLOTS,
} as const;

/** An address is an offset into the code of all teams, and its opcode is `code[OP + address]`. */
export const CODE = {
  OP: 0,
  UNITS: 1,
  NEXT: 2,
  /** Where a jump leads: `NEXT` if the command has no label. */
  JUMP: 3,
  /** What stands left and right of an operator, each a value of `TERM`. */
  LEFT: 4,
  RIGHT: 5,
  NUMBER: 6,
  /** The command's index in its own program. */
  INDEX: 7,
  STRIDE: 8,
} as const;

/** A term above 0 is a robot's field. The others have to be worked out. */
export const TERM = {
  NUMBER: 0,
  D: -1,
  M: -2,
  N: -3,
  E: ROBOT.ENERGY,
  X: ROBOT.X,
  Y: ROBOT.Y,
  Z: ROBOT.Z,
} as const;

export const OPS = {
  FORWARD: 0,
  ATTACK: 1,
  WHERE: 2,
  PAUSE: 3,
  TRANSFER: 4,
  TURN: 5,
  IFENEMY: 6,
  GOTO: 7,
  LESS: 8,
  GREATER: 9,
  SET: 10,
  ADD: 11,
  SUBTRACT: 12,
  SEND: 13,
  HEAR: 14,
  ORIENT: 15,
  CALL: 16,
  QUIT: 17,
  KILL: 18,
} as const;

export const MARKS = {
  NOBODY: 0,
  NONE: -1,
  /** A cell holds 0, or its robot shifted by `BADGE_BITS` with the robot's badge below it. */
  BADGE_BITS: 4,
  ALL_BADGES: 15,
  /** Every cell's number fits in this many bits. */
  CELL_BITS: 11,
} as const;
