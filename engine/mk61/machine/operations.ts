// Opcodes 10 to 3F, which compute. Each first copies X to X1, and none touches the display.
import { moveAddress } from "../address.ts";
import type { Rules } from "../descriptor.ts";
import * as arithmetic from "../numbers/arithmetic.ts";
import type { ValueOrError } from "../numbers/arithmetic.ts";
import { exp, lg, ln, power, tenToThe } from "../numbers/exponential.ts";
import { divideHex, multiplyHex } from "../numbers/hex_words.ts";
import {
  bitsValue,
  fractionPart,
  fractionPartPast99,
  max,
  sign,
  wholePart,
  wholePartPast99,
} from "../numbers/parts.ts";
import { fromMinutes, fromSeconds, toMinutes, toSeconds } from "../numbers/sexagesimal.ts";
import { acos, asin, atan, cos, sin, tan } from "../numbers/trigonometry.ts";
import type { Family } from "../opcodes.ts";
import type { Angle } from "../types.ts";
import {
  abs,
  firstDigit,
  hasHexDigits,
  isNegative,
  makeValue,
  normalise,
  type Value,
  withSign,
} from "../value.ts";
import { showFailure } from "./entry.ts";
import {
  allowingPast99,
  checkAngle,
  checkArgument,
  checkComparison,
  checkConversion,
  checkDecimal,
  checkDivision,
  checkExponent,
  checkFirstDigit,
  checkHex,
  checkRange,
  checkTangent,
  checkWholePart,
  type OperandCheck,
} from "./operand_checks.ts";
import { drawRandom, drawStandIn, overwriteSeed, SEED_AFTER, type SeedRule } from "./random.ts";
import { type Machine, note, push } from "./state.ts";

type Operation = (machine: Machine) => void;

const PI = makeValue(0, 0x31415926, 0);

function fail(machine: Machine): void {
  if (machine.running) machine.counter = moveAddress(machine.counter, 1);
  showFailure(machine);
}

/** Returns whether there was a result. */
function giveResult(machine: Machine, result: ValueOrError): boolean {
  if (result === null) fail(machine);
  else machine.x = result;
  const kind = result && (checkExponent(result, machine.rules) ?? checkFirstDigit(result));
  if (kind) note(machine, kind);
  return result !== null;
}

function noteOperand(machine: Machine, operand: Value, check?: OperandCheck): void {
  const kind = check?.(operand, machine.angle) ?? checkFirstDigit(operand);
  if (kind) note(machine, kind);
}

function ofX(compute: (x: Value, angle: Angle) => ValueOrError, check?: OperandCheck): Operation {
  return (machine) => {
    noteOperand(machine, machine.x, check);
    giveResult(machine, compute(machine.x, machine.angle));
  };
}

/** The continued fractions need a normalised argument to give a sensible answer. */
function normaliseKeepingSign(value: Value): Value {
  return withSign(normalise(value), isNegative(value));
}

function transcendental(
  compute: (x: Value, angle: Angle) => ValueOrError,
  check: OperandCheck = checkArgument,
): Operation {
  return ofX((x, angle) => compute(normaliseKeepingSign(x), angle), check);
}

function ofBoth(
  y: "drop" | "keep",
  compute: (y: Value, x: Value) => ValueOrError,
  check?: OperandCheck,
): Operation {
  return (machine) => {
    noteOperand(machine, machine.x, check);
    noteOperand(machine, machine.y, check);
    if (!giveResult(machine, compute(machine.y, machine.x)) || y === "keep") return;
    machine.y = machine.z;
    machine.z = machine.t;
  };
}

function swap(machine: Machine): void {
  machine.x = machine.y;
  machine.y = machine.x1;
}

function rotate(machine: Machine): void {
  machine.x = machine.y;
  machine.y = machine.z;
  machine.z = machine.t;
  machine.t = machine.x1;
}

function pushPi(machine: Machine): void {
  push(machine);
  machine.x = PI;
}

/** Rules 1. Later versions replace some of these. */
const FIRST_VERSION = {
  add: ofBoth("drop", arithmetic.add, checkRange),
  subtract: ofBoth("drop", arithmetic.subtract, checkRange),
  multiply: ofBoth("drop", arithmetic.multiply, checkHex),
  divide: ofBoth("drop", arithmetic.divide, checkDivision),
  sqrt: ofX(arithmetic.squareRoot, checkDecimal),
  square: ofX(arithmetic.square, checkHex),
  reciprocal: ofX(arithmetic.reciprocal, checkDivision),

  tenToX: transcendental(tenToThe),
  exp: transcendental(exp),
  lg: transcendental(lg),
  ln: transcendental(ln),
  power: ofBoth("keep", (y, x) => power(y, normaliseKeepingSign(x)), checkArgument),
  sin: transcendental(sin, checkAngle),
  cos: transcendental(cos, checkAngle),
  tan: transcendental(tan, checkAngle),
  asin: transcendental(asin),
  acos: transcendental(acos),
  atan: transcendental(atan, checkTangent),

  fromMinutes: ofX(fromMinutes, checkConversion),
  fromSeconds: ofX(fromSeconds, checkConversion),
  toMinutes: ofX(toMinutes, checkConversion),
  toSeconds: ofX(toSeconds, checkConversion),

  abs: ofX(abs, checkRange),
  sign: ofX(sign, checkRange),
  whole: ofX(wholePart, checkWholePart),
  fraction: ofX(fractionPart, checkRange),
  max: ofBoth("keep", max, checkComparison),
  and: ofBoth("keep", (y, x) => bitsValue(y.digits & x.digits)),
  or: ofBoth("keep", (y, x) => bitsValue(y.digits | x.digits)),
  xor: ofBoth("keep", (y, x) => bitsValue(y.digits ^ x.digits)),
  not: ofX((x) => bitsValue(~x.digits)),

  swap,
  rotate,
  pi: pushPi,
  copyY: ofBoth("keep", (y) => y),
  keepX: ofX((x) => x),
  random: drawStandIn,
  error: fail,
} satisfies Partial<Record<Family, Operation>>;

function multiplyAnyDigits(y: Value, x: Value): Value {
  return hasHexDigits(y) || hasHexDigits(x) ? multiplyHex(y, x) : arithmetic.multiply(y, x);
}

function divideAnyDividend(y: Value, x: Value): ValueOrError {
  const hasRule = hasHexDigits(y) && !hasHexDigits(x) && firstDigit(x) !== 0;
  return hasRule ? divideHex(y, x) : arithmetic.divide(y, x);
}

function seeding(operation: Operation, rule: SeedRule = SEED_AFTER.copyOfY): Operation {
  return (machine) => {
    overwriteSeed(machine, rule);
    operation(machine);
  };
}

const SECOND_VERSION: typeof FIRST_VERSION = {
  ...FIRST_VERSION,
  multiply: ofBoth("drop", multiplyAnyDigits),
  square: ofX((x) => multiplyAnyDigits(x, x)),
  divide: ofBoth("drop", divideAnyDividend, checkDivision),
  whole: seeding(ofX(wholePartPast99, allowingPast99(checkWholePart)), SEED_AFTER.whole),
  fraction: seeding(ofX(fractionPartPast99, allowingPast99(checkRange)), SEED_AFTER.fraction),

  random: drawRandom,
  abs: seeding(FIRST_VERSION.abs),
  sign: seeding(FIRST_VERSION.sign),
  max: seeding(FIRST_VERSION.max),
  and: seeding(FIRST_VERSION.and),
  or: seeding(FIRST_VERSION.or),
  not: seeding(FIRST_VERSION.not),
  copyY: seeding(FIRST_VERSION.copyY),
  xor: seeding(FIRST_VERSION.xor, SEED_AFTER.xor),
  fromMinutes: seeding(FIRST_VERSION.fromMinutes, SEED_AFTER.fromMinutes),
  fromSeconds: seeding(FIRST_VERSION.fromSeconds, SEED_AFTER.fromSeconds),
};

export const OPERATIONS: Record<Rules, typeof FIRST_VERSION> = {
  1: FIRST_VERSION,
  2: SECOND_VERSION,
};
