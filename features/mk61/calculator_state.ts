// A calculator's state on the page's side: its first view, memory, saved form and seeds.
import * as v from "valibot";
import { PROGRAM_CELLS } from "../../engine/mk61/address.ts";
import { instructionStart, takesAddress } from "../../engine/mk61/listing/instruction.ts";
import type { Listing } from "../../engine/mk61/listing/listing.ts";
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

/** Memory up to its last step other than 0, and at least `atLeast` cells of it. */
export function stepsInUse({ program }: CalculatorView, atLeast: number = 0): number[] {
  const length = program.findLastIndex((byte) => byte !== 0) + 1;
  // A last jump to 00 keeps its address.
  const hasAddress = length > 0 && takesAddress(program[length - 1]) &&
    instructionStart(program, length - 1) === length - 1;
  return program.slice(0, Math.max(atLeast, length + Number(hasAddress)));
}

export type Presets = Pick<Listing, "registers" | "angle">;

/** The registers and the angle that are not as loading the listing leaves them. */
export function unlistedPresets({ registers, angle }: CalculatorView, listing: Presets): Presets {
  const names = REGISTER_NAMES.filter((name) =>
    registers[name] !== (listing.registers[name] ?? ZERO)
  );
  return {
    registers: Object.fromEntries(names.map((name) => [name, registers[name]])),
    ...angle !== (listing.angle ?? "rad") && { angle },
  };
}

/** Only the envelope. The worker checks what is inside when it restores the calculator. */
export const savedCalculatorSchema: v.GenericSchema<unknown, SavedCalculator> = v.looseObject({
  version: v.picklist([1, 2]),
});

/** A whole number from 0 to 2³²−1. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** From 0 up to 1, for Rc. */
export function randomFraction(): number {
  return randomSeed() / 2 ** 32;
}
