import {
  hasHexDigits,
  isNegative,
  isZero,
  makeValue,
  normalise,
  ONE,
  type Value,
  withSign,
  ZERO,
} from "../value.ts";
import { subtract } from "./arithmetic.ts";
import { addToDigits } from "./hex_words.ts";

/** Has the bits of the digits after the point set. */
function fractionMask({ exponent }: Value): number {
  return exponent < 0 ? -1 : exponent >= 7 ? 0 : -1 >>> 4 * (exponent + 1);
}

export function isWhole(x: Value): boolean {
  return (x.digits & fractionMask(x)) === 0;
}

/** The mantissa with the digits after the point zeroed. */
export function wholeDigits(x: Value): number {
  return x.digits & ~fractionMask(x);
}

export function wholePart(x: Value): Value {
  if (x.exponent >= 7) return x;
  const whole = makeValue(x.sign, wholeDigits(x), x.exponent);
  if (!hasHexDigits(x) || !isWhole(x)) return normalise(whole);
  return normalise(withSign(addToDigits(whole, 0), isNegative(x)));
}

export function fractionPart(x: Value): Value {
  if (x.exponent >= 7) return ZERO;
  return withSign(normalise(makeValue(0, x.digits & fractionMask(x), x.exponent)), isNegative(x));
}

/** With an exponent from 100 to 106, the real machine places the point as if it were 100 less. */
export function losesHundred({ exponent }: Value): boolean {
  return exponent >= 100 && exponent <= 106;
}

function scaled(x: Value, decades: number): Value {
  return isZero(x) ? x : makeValue(x.sign, x.digits, x.exponent + decades);
}

export function wholePartPast99(x: Value): Value {
  return losesHundred(x) ? scaled(wholePart(scaled(x, -100)), 100) : wholePart(x);
}

export function fractionPartPast99(x: Value): Value {
  if (!losesHundred(x)) return fractionPart(x);
  return scaled(fractionPart(scaled(x, -100)), x.exponent === 100 ? 100 : 0);
}

export function sign(x: Value): Value {
  return isZero(x) ? ZERO : withSign(ONE, isNegative(x));
}

/** The machine takes zero for the greatest number of all. */
export function max(y: Value, x: Value): Value {
  if (isZero(x)) return x;
  return isZero(y) || isNegative(subtract(x, y)) ? y : x;
}

/** What a logical operation gives: seven digits of bits behind an 8. */
export function bitsValue(bits: number): Value {
  return makeValue(0, 0x80000000 | bits & 0x0FFFFFFF, 0);
}
