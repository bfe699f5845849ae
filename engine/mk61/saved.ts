import * as v from "valibot";
import { accept, error, type Parsed, refuse } from "../diagnostic.ts";
import { readShape, seedSchema, wholeNumber } from "../schema.ts";
import { PROGRAM_CELLS } from "./address.ts";
import { LATEST_RULES } from "./descriptor.ts";
import { KEY_NAMES } from "./keys.ts";
import { ERROR_STATES } from "./machine/display_register.ts";
import { byteSchema } from "./machine/setup.ts";
import { copyMachine, type Machine, NONE, RETURN_STACK_DEPTH } from "./machine/state.ts";
import { UNSPECIFIED } from "./machine/unspecified.ts";
import { ANGLES, REGISTER_NAMES, type SavedCalculator } from "./types.ts";

/** A change to `Machine` needs a new version here, and a step that brings the old ones up to it. */
const VERSION = 2;

export interface Saved extends SavedCalculator {
  machine: Machine;
  breakpoints: number[];
}

const digits = wholeNumber(-(2 ** 31), 2 ** 31 - 1);
const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const value = v.object({ sign: wholeNumber(0, 15), digits, exponent: wholeNumber(-500, 499) });

const displayRegister = v.object({
  negative: v.boolean(),
  digits,
  length: wholeNumber(1, 8),
  point: wholeNumber(1, 8),
  baseExponent: wholeNumber(-500, 499),
  pointTyped: v.boolean(),
  exponentOpen: v.boolean(),
  typedExponent: wholeNumber(0, 99),
  typedNegative: v.boolean(),
  error: v.picklist(ERROR_STATES),
  pointLost: v.boolean(),
});

const machine = v.object({
  rules: v.literal(LATEST_RULES),
  on: v.boolean(),
  running: v.boolean(),
  programming: v.boolean(),
  angle: v.picklist(ANGLES),
  pending: v.pipe(v.array(v.picklist(KEY_NAMES)), v.maxLength(3)),
  x: value,
  y: value,
  z: value,
  t: value,
  x1: value,
  x2: displayRegister,
  registers: v.pipe(v.array(value), v.length(REGISTER_NAMES.length)),
  typing: v.boolean(),
  lift: v.boolean(),
  leftoverDigit: wholeNumber(NONE, 15),
  leftoverGuessed: v.boolean(),
  program: v.pipe(v.array(byteSchema), v.length(PROGRAM_CELLS)),
  counter: byteSchema,
  returnStack: v.pipe(v.array(byteSchema), v.length(RETURN_STACK_DEPTH)),
  executing: wholeNumber(NONE, NONE),
  randomState: seedSchema,
  seedGuessed: v.boolean(),
  instructions: count,
  centiseconds: count,
  notes: v.pipe(
    v.array(v.object({ kind: v.picklist(UNSPECIFIED), address: v.nullable(byteSchema) })),
    v.maxLength(UNSPECIFIED.length),
  ),
});

const savedSchema: v.GenericSchema<unknown, Saved> = v.object({
  version: v.literal(VERSION),
  machine,
  breakpoints: v.pipe(v.array(wholeNumber(0, PROGRAM_CELLS - 1)), v.maxLength(PROGRAM_CELLS)),
});

export function writeSaved(machine: Machine, breakpoints: number[]): Saved {
  return { version: VERSION, machine: copyMachine(machine), breakpoints };
}

const version1 = v.looseObject({
  version: v.literal(1),
  machine: v.looseObject({ x2: v.looseObject({}) }),
});

/** Version 1 played by rules 1, whose generator has no counterpart: the seed is as at power-on. */
function upgrade(data: unknown): unknown {
  if (!v.is(version1, data)) return data;
  const x2 = { ...data.machine.x2, pointLost: false };
  const machine = { ...data.machine, x2, rules: 2, randomState: 0, seedGuessed: false };
  return { ...data, version: 2, machine };
}

export function readSaved(data: unknown): Parsed<Saved> {
  const fromTheFuture = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
  if (v.is(fromTheFuture, data)) return refuse(error("mk61.saved-by-newer-release"));
  const saved = readShape(savedSchema, upgrade(data));
  if (saved.ok) return accept(saved.value);
  return refuse({ ...error("mk61.saved-damaged"), cause: saved.diagnostics[0] });
}
