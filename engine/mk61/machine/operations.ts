// Opcodes 10 to 3F, which compute. Each first copies X to X1, and none touches the display.
import { Random } from "../../random.ts";
import { moveAddress } from "../address.ts";
import * as arithmetic from "../numbers/arithmetic.ts";
import type { ValueOrError } from "../numbers/arithmetic.ts";
import { exp, lg, ln, power, tenToThe } from "../numbers/exponential.ts";
import { bitsValue, fractionPart, max, sign, wholePart } from "../numbers/parts.ts";
import { fromMinutes, fromSeconds, toMinutes, toSeconds } from "../numbers/sexagesimal.ts";
import { acos, asin, atan, cos, sin, tan } from "../numbers/trigonometry.ts";
import type { Family } from "../opcodes.ts";
import type { Angle } from "../types.ts";
import { abs, isNegative, makeValue, normalise, type Value, withSign } from "../value.ts";
import { raiseError } from "./entry.ts";
import {
  checkAngle,
  checkArgument,
  checkConversion,
  checkHex,
  checkLeadingZeros,
  checkResult,
  checkTangent,
  checkWholePart,
  type OperandCheck,
} from "./operand_checks.ts";
import { type Machine, note, push } from "./state.ts";

type Operation = (machine: Machine) => void;

const PI = makeValue(0, 0x31415926, 0);
const RANDOM_DIGITS = 1e7;

function fail(machine: Machine): void {
  if (machine.running) machine.counter = moveAddress(machine.counter, 1);
  machine.x2.exponentOpen = false;
  raiseError(machine);
}

/** Returns whether there was a result. */
function giveResult(machine: Machine, result: ValueOrError): boolean {
  if (result === null) fail(machine);
  else machine.x = result;
  const kind = result && checkResult(result);
  if (kind) note(machine, kind);
  return result !== null;
}

function noteOperand(machine: Machine, operand: Value, check?: OperandCheck): void {
  const kind = check?.(operand, machine.angle);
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

function drawRandom(machine: Machine): void {
  const random = new Random(machine.randomState);
  machine.x = arithmetic.finish(1 + random.next() % (RANDOM_DIGITS - 1), 0);
  machine.randomState = random.state;
  note(machine, "random");
}

export const OPERATIONS = {
  add: ofBoth("drop", arithmetic.add),
  subtract: ofBoth("drop", arithmetic.subtract),
  multiply: ofBoth("drop", arithmetic.multiply, checkHex),
  divide: ofBoth("drop", arithmetic.divide, checkHex),
  sqrt: ofX(arithmetic.squareRoot, checkHex),
  square: ofX(arithmetic.square, checkHex),
  reciprocal: ofX(arithmetic.reciprocal, checkHex),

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

  abs: ofX(abs),
  sign: ofX(sign),
  whole: ofX(wholePart, checkWholePart),
  fraction: ofX(fractionPart),
  max: ofBoth("keep", max, checkLeadingZeros),
  and: ofBoth("keep", (y, x) => bitsValue(y.digits & x.digits)),
  or: ofBoth("keep", (y, x) => bitsValue(y.digits | x.digits)),
  xor: ofBoth("keep", (y, x) => bitsValue(y.digits ^ x.digits)),
  not: ofX((x) => bitsValue(~x.digits)),

  swap,
  rotate,
  pi: pushPi,
  copyY: ofBoth("keep", (y) => y),
  keepX: ofX((x) => x),
  random: drawRandom,
  error: fail,
} satisfies Partial<Record<Family, Operation>>;
