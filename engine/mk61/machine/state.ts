import { PROGRAM_CELLS } from "../address.ts";
import type { Rules } from "../descriptor.ts";
import type { KeyName } from "../keys.ts";
import { type Angle, REGISTER_NAMES } from "../types.ts";
import { type Value, ZERO } from "../value.ts";
import { blankDisplay, type DisplayRegister } from "./display_register.ts";
import type { Note, Unspecified } from "./unspecified.ts";

export const RETURN_STACK_DEPTH = 5;

/** For `leftoverDigit` and `executing`, when there is none. */
export const NONE = -1;

/** The whole calculator. Read-only arrays are replaced, never changed, so copies share them. */
export interface Machine {
  rules: Rules;
  on: boolean;
  running: boolean;
  programming: boolean;
  angle: Angle;
  pending: readonly KeyName[];

  x: Value;
  y: Value;
  z: Value;
  t: Value;
  x1: Value;
  x2: DisplayRegister;
  registers: Value[];
  /** Whether a digit extends the number on the display. */
  typing: boolean;
  /** Whether a new number pushes the stack. */
  lift: boolean;
  /** What an instruction that left X2 alone has left behind for ВП to put into it. */
  leftoverDigit: number;
  /** Whether that digit is our guess. */
  leftoverGuessed: boolean;

  program: readonly number[];
  counter: number;
  /** The latest first. */
  returnStack: number[];
  /** The address of the instruction under way. */
  executing: number;

  /** КСЧ's hidden seed, as eight packed digits. Under rules 1, the state of Mulberry32. */
  randomState: number;
  /** Whether those digits are our guess. */
  seedGuessed: boolean;
  instructions: number;
  /** The real machine's time for those instructions. */
  centiseconds: number;
  notes: readonly Note[];
}

export function powerOn(angle: Angle, rules: Rules): Machine {
  return {
    rules,
    on: true,
    running: false,
    programming: false,
    angle,
    pending: [],
    x: ZERO,
    y: ZERO,
    z: ZERO,
    t: ZERO,
    x1: ZERO,
    x2: blankDisplay(),
    registers: REGISTER_NAMES.map(() => ZERO),
    typing: false,
    lift: false,
    leftoverDigit: NONE,
    leftoverGuessed: false,
    program: Array(PROGRAM_CELLS).fill(0),
    counter: 0,
    returnStack: Array(RETURN_STACK_DEPTH).fill(0),
    executing: NONE,
    randomState: 0,
    seedGuessed: false,
    instructions: 0,
    centiseconds: 0,
    notes: [],
  };
}

export function copyMachine(machine: Machine): Machine {
  const { x2, registers, returnStack } = machine;
  return { ...machine, x2: { ...x2 }, registers: [...registers], returnStack: [...returnStack] };
}

export function push(machine: Machine): void {
  machine.t = machine.z;
  machine.z = machine.y;
  machine.y = machine.x;
}

export function note(machine: Machine, kind: Unspecified): void {
  if (machine.notes.some((earlier) => earlier.kind === kind)) return;
  const address = machine.executing === NONE ? null : machine.executing;
  machine.notes = [...machine.notes, { kind, address }];
}
