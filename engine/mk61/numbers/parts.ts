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

export function wholePart(x: Value): Value {
  if (x.exponent >= 7) return x;
  const whole = makeValue(x.sign, x.digits & ~fractionMask(x), x.exponent);
  if (!hasHexDigits(x) || !isWhole(x)) return normalise(whole);
  return normalise(withSign(addToDigits(whole, 0), isNegative(x)));
}

export function fractionPart(x: Value): Value {
  if (x.exponent >= 7) return ZERO;
  return withSign(normalise(makeValue(0, x.digits & fractionMask(x), x.exponent)), isNegative(x));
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
