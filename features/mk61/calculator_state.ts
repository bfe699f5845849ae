// A calculator's state on the page's side: its first view, memory, saved form and seeds.
import * as v from "valibot";
import { PROGRAM_CELLS } from "../../engine/mk61/address.ts";
import {
  type CalculatorView,
  REGISTER_NAMES,
  type SavedCalculator,
} from "../../engine/mk61/types.ts";

const ZERO = "0.0000000e0";

/** A calculator that has just been switched on: what a page shows until the worker answers. */
export function initialView(program: readonly number[] = []): CalculatorView {
  const registers = Object.fromEntries(REGISTER_NAMES.map((name) => [name, ZERO]));
  return {
    status: "idle",
    display: " 0.          ",
    error: false,
    x: ZERO,
    y: ZERO,
    z: ZERO,
    t: ZERO,
    x1: ZERO,
    x2: ZERO,
    registers: registers as CalculatorView["registers"],
    returnStack: [0, 0, 0, 0, 0],
    program: fillMemory(program),
    counter: 0,
    programming: false,
    pending: [],
    angle: "rad",
    instructions: 0,
    seconds: 0,
    notes: [],
    breakpoints: [],
    canStepBack: false,
  };
}

/** All 105 cells, as they are once this program has been loaded. */
export function fillMemory(program: readonly number[]): number[] {
  return Array.from({ length: PROGRAM_CELLS }, (_, cell) => program[cell] ?? 0);
}

export function holdsProgram(view: CalculatorView, program: readonly number[]): boolean {
  return view.program.every((byte, cell) => byte === (program[cell] ?? 0));
}

/** Only the envelope. The worker checks what is inside when it restores the calculator. */
export const savedCalculatorSchema: v.GenericSchema<unknown, SavedCalculator> = v.looseObject({
  version: v.literal(1),
});

/** A whole number from 0 to 2³²−1. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** From 0 up to 1, for Rc. */
export function randomFraction(): number {
  return randomSeed() / 2 ** 32;
}
