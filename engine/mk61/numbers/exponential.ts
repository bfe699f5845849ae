import { abs, isNegative, isZero, makeValue, mantissa, ONE, type Value, ZERO } from "../value.ts";
import {
  add,
  continuedFraction,
  finish,
  multiply,
  powerOfTen,
  quotient,
  subtract,
  type ValueOrError,
} from "./arithmetic.ts";

const TWO = makeValue(0, 0x20000000, 0);
const LN_10 = makeValue(0, 0x23025851, 0);

/** From this mantissa up, a logarithm is measured down from the next power of ten. */
const HIGH_MANTISSA = 31_975_310;

export function tenToThe(x: Value): ValueOrError {
  return raiseTen(x, "shift");
}

export function exp(x: Value): ValueOrError {
  return raiseTen(quotient(x, LN_10), "rotate");
}

function raiseTen(x: Value, wholeDigits: "shift" | "rotate"): ValueOrError {
  if (x.exponent >= 2) return null;
  const wholeCount = Math.max(0, x.exponent + 1);
  const whole = Math.floor(mantissa(x) / powerOfTen(8 - wholeCount));
  const rotatedIn = wholeDigits === "rotate" && wholeCount ? x.digits >>> 32 - 4 * wholeCount : 0;
  const fraction = makeValue(0, x.digits << 4 * wholeCount | rotatedIn, x.exponent - wholeCount);

  const natural = multiply(LN_10, fraction);
  const fromAbove = !isZero(natural) && natural.exponent >= 0;
  const near = smallExp(fromAbove ? subtract(LN_10, natural) : natural);
  const factor = isNegative(x) === fromAbove ? near : quotient(ONE, near);
  const power = (fromAbove ? whole + 1 : whole) * (isNegative(x) ? -1 : 1);
  return makeValue(0, factor.digits, factor.exponent + power);
}

function smallExp(x: Value): Value {
  if (isZero(x)) return ONE;
  return add(ONE, quotient(TWO, subtract(continuedFraction(quotient(TWO, x), "exp"), ONE)));
}

export function ln(x: Value): ValueOrError {
  if (isNegative(x) || isZero(x)) return null;
  const high = mantissa(x) >= HIGH_MANTISSA;
  const near = distanceInLn(makeValue(0, x.digits, high ? -1 : 0));
  if (x.exponent === 0 && !high) return near;

  const aligned = mantissa(near) / powerOfTen(-near.exponent);
  const word = high ? mantissa(LN_10) + Math.floor(-aligned) : Math.floor(aligned);
  return addDecades(x.exponent < 0 ? -word : word, x.exponent);
}

/** |ln x| for x near 1. */
function distanceInLn(x: Value): Value {
  const gap = subtract(ONE, x);
  if (isZero(gap)) return ZERO;
  return quotient(TWO, continuedFraction(abs(subtract(ONE, quotient(TWO, gap))), "ln"));
}

/** Adds ln 10 once for each decade, giving up a digit when the word fills. */
function addDecades(word: number, decades: number): Value {
  let addend = mantissa(LN_10);
  let exponent = 0;
  for (let left = Math.abs(decades); left > 0; left--) {
    word += addend;
    if (word < 900_000_000) continue;
    word = Math.floor(word / 10);
    addend = Math.floor(addend / 10);
    exponent++;
  }
  return finish(word, exponent, decades < 0);
}

export function lg(x: Value): ValueOrError {
  const natural = ln(x);
  return natural && quotient(natural, LN_10);
}

/** X to the power Y. */
export function power(y: Value, x: Value): ValueOrError {
  const natural = ln(x);
  return natural && exp(multiply(y, natural));
}
