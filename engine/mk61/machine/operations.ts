// Opcodes 10 to 3F, which compute. Each first copies X to X1, and none touches the display.
import { Random } from "../../random.ts";
import { moveAddress } from "../address.ts";
import * as arithmetic from "../numbers/arithmetic.ts";
import type { Outcome } from "../numbers/arithmetic.ts";
import { exp, lg, ln, power, tenToThe } from "../numbers/exponential.ts";
import { bitsValue, fractionPart, max, sign, wholePart } from "../numbers/parts.ts";
import { fromMinutes, fromSeconds, toMinutes, toSeconds } from "../numbers/sexagesimal.ts";
import { acos, asin, atan, cos, sin, tan } from "../numbers/trigonometry.ts";
import type { Family } from "../opcodes.ts";
import type { Angle } from "../types.ts";
import { abs, isNegative, makeValue, normalise, type Value, withSign } from "../value.ts";
import * as doubt from "./doubts.ts";
import { raiseError } from "./entry.ts";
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
function giveResult(machine: Machine, result: Outcome): boolean {
  if (result === null) fail(machine);
  else machine.x = result;
  const kind = result && doubt.aboutResult(result);
  if (kind) note(machine, kind);
  return result !== null;
}

function check(machine: Machine, operand: Value, doubtAbout?: doubt.Doubt): void {
  const kind = doubtAbout?.(operand, machine.angle);
  if (kind) note(machine, kind);
}

function ofX(compute: (x: Value, angle: Angle) => Outcome, doubtAbout?: doubt.Doubt): Operation {
  return (machine) => {
    check(machine, machine.x, doubtAbout);
    giveResult(machine, compute(machine.x, machine.angle));
  };
}

/** The continued fractions need a normalised argument to give a sensible answer. */
function tidy(value: Value): Value {
  return withSign(normalise(value), isNegative(value));
}

function transcendental(
  compute: (x: Value, angle: Angle) => Outcome,
  doubtAbout: doubt.Doubt = doubt.aboutArgument,
): Operation {
  return ofX((x, angle) => compute(tidy(x), angle), doubtAbout);
}

function ofBoth(
  y: "drop" | "keep",
  compute: (y: Value, x: Value) => Outcome,
  doubtAbout?: doubt.Doubt,
): Operation {
  return (machine) => {
    check(machine, machine.x, doubtAbout);
    check(machine, machine.y, doubtAbout);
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
  multiply: ofBoth("drop", arithmetic.multiply, doubt.aboutHex),
  divide: ofBoth("drop", arithmetic.divide, doubt.aboutHex),
  sqrt: ofX(arithmetic.squareRoot, doubt.aboutHex),
  square: ofX(arithmetic.square, doubt.aboutHex),
  reciprocal: ofX(arithmetic.reciprocal, doubt.aboutHex),

  tenToX: transcendental(tenToThe),
  exp: transcendental(exp),
  lg: transcendental(lg),
  ln: transcendental(ln),
  power: ofBoth("keep", (y, x) => power(y, tidy(x)), doubt.aboutArgument),
  sin: transcendental(sin, doubt.aboutAngle),
  cos: transcendental(cos, doubt.aboutAngle),
  tan: transcendental(tan, doubt.aboutAngle),
  asin: transcendental(asin),
  acos: transcendental(acos),
  atan: transcendental(atan, doubt.aboutTangent),

  fromMinutes: ofX(fromMinutes, doubt.aboutConversion),
  fromSeconds: ofX(fromSeconds, doubt.aboutConversion),
  toMinutes: ofX(toMinutes, doubt.aboutConversion),
  toSeconds: ofX(toSeconds, doubt.aboutConversion),

  abs: ofX(abs),
  sign: ofX(sign),
  whole: ofX(wholePart, doubt.aboutWholePart),
  fraction: ofX(fractionPart),
  max: ofBoth("keep", max, doubt.aboutLeadingZeros),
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
