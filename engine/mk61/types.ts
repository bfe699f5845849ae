import type { Diagnostic, Parsed } from "../diagnostic.ts";
import type { KeyName } from "./keys.ts";

// deno-fmt-ignore
export const REGISTER_NAMES = [
  "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "a", "b", "c", "d", "e",
] as const;
export const ANGLES = ["rad", "grad", "deg"] as const;

export type RegisterName = typeof REGISTER_NAMES[number];
export type Angle = typeof ANGLES[number];

/** A value exactly as stored, such as `6.3704000e-1` or `-8.CEC6ABAe7`. See `value_text.ts`. */
export type ValueText = string;

/** What is in the calculator before the first key. Whatever is left out is zero, or radians. */
export interface Setup {
  /** Up to 105 bytes. */
  program?: readonly number[];
  /** Anything that `parseValue` reads. */
  registers?: Partial<Record<RegisterName, ValueText>>;
  angle?: Angle;
}

/** A paused program is frozen between two instructions, and goes on as if it had never been. */
export type Status = "off" | "idle" | "running" | "paused";

/** All that the page can show of the calculator. */
export interface CalculatorView {
  status: Status;
  /** Twelve places, with a `.` after the one whose point is lit. `displayCells` splits it. */
  display: string;
  /** Whether the display shows ЕГГ0Г or 3ГГ0Г. */
  error: boolean;
  x: ValueText;
  y: ValueText;
  z: ValueText;
  t: ValueText;
  x1: ValueText;
  x2: ValueText;
  registers: Record<RegisterName, ValueText>;
  /** Five address bytes, the latest first. */
  returnStack: number[];
  /** All 105 cells. */
  program: number[];
  /** The address counter as a byte. `cellOf` gives the cell that it points at. */
  counter: number;
  programming: boolean;
  /** The keys of an unfinished sequence, such as `["K", "STO"]`. */
  pending: KeyName[];
  angle: Angle;
  /** Executed by programs since power-on. */
  instructions: number;
  /** What those would have taken on the real machine. */
  seconds: number;
  /** Unspecified behaviour that was reached, once for each kind. `mk61Wording` has the words. */
  notes: Diagnostic[];
  /** Cells. */
  breakpoints: number[];
  canStepBack: boolean;
}

/** A slice ends at whichever comes first. Every slice executes at least one instruction. */
export interface Slice {
  /** At most, and by default, a few milliseconds' worth. */
  instructions?: number;
  /** Of the real machine's time. For real speed, wait for as long as `seconds` has grown. */
  seconds?: number;
}

/** Plain JSON. Only the engine looks inside. */
export interface SavedCalculator {
  version: number;
}

/** A calculator with its debugger. `CalculatorSession` is the one that the worker holds. */
export interface Calculator {
  view(): CalculatorView;
  /** Switches off and on, and puts the setup in. */
  load(setup: Setup): CalculatorView;
  /** Changes what the setup gives and keeps the rest. A program is stopped first. */
  write(setup: Setup): CalculatorView;
  /**
   * С/П only starts a program: call `run` for as long as the status is "running". Meanwhile С/П
   * stops it and other keys are ignored. When paused, С/П resumes and other keys stop it first.
   */
  press(keys: readonly KeyName[]): CalculatorView;
  setAngle(angle: Angle): CalculatorView;
  /** Switching off forgets everything, as on the real machine, but `stepBack` undoes it. */
  setPower(on: boolean): CalculatorView;
  /** Carries a running program on, and pauses before a cell with a breakpoint. */
  run(slice?: Slice): CalculatorView;
  pause(): CalculatorView;
  /** Ends a running or paused program, as С/П does on the real machine. */
  stop(): CalculatorView;
  /** One instruction just as a running program does it (unlike the ПП key), then a pause. */
  step(): CalculatorView;
  /** Takes back one instruction, key, switch, `load` or `write`. */
  stepBack(): CalculatorView;
  setBreakpoints(cells: readonly number[]): CalculatorView;
  clearNotes(): CalculatorView;
  save(): SavedCalculator;
  /** A program that was running comes back paused. Refused data changes nothing. */
  restore(saved: unknown): Parsed<CalculatorView>;
}
