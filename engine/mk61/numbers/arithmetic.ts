import {
  firstDigit,
  hasHexDigits,
  isNegative,
  isZero,
  makeValue,
  mantissa,
  MINUS,
  negate,
  ONE,
  packDigits,
  type Value,
  ZERO,
} from "../value.ts";
import { addHex } from "./hex_words.ts";

/** Null is ЕГГ0Г. */
export type ValueOrError = Value | null;

// Read from text, because `10 ** n` need not be exact, nor the same in every browser.
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Stops growing at 10²², which is past every word that it has to divide. */
export function powerOfTen(power: number): number {
  return POWERS_OF_TEN[Math.max(0, Math.min(power, 22))];
}

/** Rounds word × 10^(exponent − 7) to eight digits, by way of the machine's nine. */
export function finish(word: number, exponent: number, negative: boolean = false): Value {
  if (word < 1) return ZERO;
  for (; word < 1e8; exponent--) word *= 10;
  // Only hex digits can make a word too long.
  for (; word >= 999_999_995; exponent++) word = Math.round(word / 10);
  return makeValue(negative ? MINUS : 0, packDigits((word + 5) / 10), exponent + 1);
}

function signedWord(value: Value): number {
  return isNegative(value) ? -mantissa(value) : mantissa(value);
}

export function add(y: Value, x: Value): Value {
  const yIsLower = y.exponent <= x.exponent;
  const lower = yIsLower ? y : x;
  const higher = yIsLower ? x : y;
  const exponent = isZero(higher) ? lower.exponent : higher.exponent;
  const places = exponent - lower.exponent;
  if (hasHexDigits(y) || hasHexDigits(x)) return addHex(lower, higher, places, exponent);

  // There is no guard digit, and it rounds at every place.
  let word = signedWord(lower);
  for (let place = 0; place < places && word !== 0; place++) word = Math.floor((word + 5) / 10);
  word += signedWord(higher);
  return finish(Math.abs(word), exponent, word < 0);
}

export function subtract(y: Value, x: Value): Value {
  return add(y, negate(x));
}

export function multiply(y: Value, x: Value): Value {
  // In two halves, because the whole product can pass 2⁵³.
  const factor = mantissa(x);
  const high = Math.floor(mantissa(y) / 1e4);
  const low = mantissa(y) - high * 1e4;
  const word = Math.floor((high * factor + Math.floor(low * factor / 1e4)) / 1e3);
  return finish(word, y.exponent + x.exponent, isNegative(y) !== isNegative(x));
}

/** The truncated quotient, for a divisor that is known not to be zero. */
export function quotient(y: Value, x: Value): Value {
  const divisor = Math.max(1, mantissa(x));
  const borrows = mantissa(y) < divisor;
  const dividend = mantissa(y) * (borrows ? 1e4 : 1e3);
  const high = Math.floor(dividend / divisor);
  const word = high * 1e4 + Math.floor((dividend - high * divisor) * 1e4 / divisor);
  const exponent = y.exponent - x.exponent - (borrows ? 1 : 0);
  return finish(word, exponent, isNegative(y) !== isNegative(x));
}

export function divide(y: Value, x: Value): ValueOrError {
  return firstDigit(x) === 0 ? null : quotient(y, x);
}

export function reciprocal(x: Value): ValueOrError {
  return divide(ONE, x);
}

export function square(x: Value): Value {
  return multiply(x, x);
}

/** The truncated root of the magnitude. */
export function root(x: Value): Value {
  const radicand = BigInt(mantissa(x)) * (x.exponent & 1 ? 100_000_000n : 10_000_000n);
  const nearest = Math.round(Math.sqrt(Number(radicand)));
  return finish(BigInt(nearest) ** 2n > radicand ? nearest - 1 : nearest, x.exponent >> 1);
}

export function squareRoot(x: Value): ValueOrError {
  return isNegative(x) ? null : root(x);
}

/** The ten-level fraction behind each transcendental function, in the machine's own integers. */
export function continuedFraction(argument: Value, kind: "exp" | "tan" | "ln" | "atan"): Value {
  const weighted = kind === "ln" || kind === "atan";
  const direction = kind === "tan" || kind === "ln" ? -1 : 1;
  const unit = mantissa(argument);
  const scale = powerOfTen(2 * argument.exponent);
  let tail = 0;
  for (let level = 10; level > 1; level--) {
    const term = firstEightDigits((2 * level - 1) * unit + (weighted ? level : 1) * tail);
    const numerator = (weighted ? level - 1 : 1) * 1e14;
    tail = direction * Math.floor(numerator / (Math.max(1, term) * scale));
  }
  return finish(unit + tail, argument.exponent);
}

function firstEightDigits(word: number): number {
  return word - word % (word >= 1e9 ? 100 : word >= 1e8 ? 10 : 1);
}
