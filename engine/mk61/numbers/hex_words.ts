// The machine's decimal adder, digit by digit. With digits above 9 its carries start to show.
import { isNegative, makeValue, mantissa, MINUS, packDigits, type Value, ZERO } from "../value.ts";

/** Digits, the lowest first. */
type Word = number[];

/** By then any word has settled to zeros. */
const LONGEST_SHIFT = 12;

function toWord(digits: number, top: number): Word {
  const word = [];
  for (let shift = 0; shift < 32; shift += 4) word.push(digits >>> shift & 15);
  word.push(top);
  return word;
}

function toDigits(word: Word): number {
  let digits = 0;
  for (let place = 0; place < 8; place++) digits |= word[place] << 4 * place;
  return digits;
}

/** Passes carries up through raw digit sums, and corrects each digit that made none. */
function carryThrough(sums: Word, carry: number): { word: Word; carries: boolean } {
  const word = sums.map((raw) => {
    const total = raw + carry;
    carry = total >> 4;
    return (carry ? total : total + 10) & 15;
  });
  return { word, carries: carry > 0 };
}

function sumAndCarry(a: Word, b: Word, carry: number = 0): { word: Word; carries: boolean } {
  return carryThrough(a.map((digit, place) => digit + ((b[place] ?? 0) + 6 & 15)), carry);
}

function sum(a: Word, b: Word, carry: number = 0): Word {
  return sumAndCarry(a, b, carry).word;
}

/** It carries when nothing was borrowed. */
function difference(a: Word, b: Word): { word: Word; carries: boolean } {
  return carryThrough(a.map((digit, place) => digit + 15 - b[place]), 1);
}

function complement(word: Word): Word {
  return difference(toWord(0, 0), word).word;
}

function shiftLeft(word: Word): Word {
  return [0, ...word.slice(0, -1)];
}

function dropLastDigit(word: Word): Word {
  return sum(word.slice(1), [], word[0] >= 5 && word[0] <= 0xC ? 1 : 0);
}

function shiftRight(word: Word): Word {
  const shorter = dropLastDigit(word);
  return [...shorter, shorter[7] >= 5 ? 9 : 0];
}

function signedWord(value: Value): Word {
  const word = toWord(value.digits, 0);
  return isNegative(value) ? complement(word) : word;
}

/** Adds two values, after shifting the one with the lower exponent by `places`. */
export function addHex(lower: Value, higher: Value, places: number, exponent: number): Value {
  let shifted = signedWord(lower);
  for (let left = Math.min(places, LONGEST_SHIFT); left > 0; left--) shifted = shiftRight(shifted);
  const total = sum(shifted, signedWord(higher));
  const negative = total[8] >= 5;
  return finishHex(negative ? complement(total) : total, exponent, negative);
}

/** Rounds nine digits to eight, as `finish` does with decimal ones. */
function finishHex(magnitude: Word, exponent: number, negative: boolean): Value {
  const zeros = 8 - magnitude.findLastIndex((digit) => digit !== 0);
  if (zeros > 8) return ZERO;
  const leftmost = [...Array(zeros).fill(0), ...magnitude.slice(0, 9 - zeros)];
  return makeValue(negative ? MINUS : 0, toDigits(dropLastDigit(leftmost)), exponent - zeros + 1);
}

/** A digit of X from 5 up is done by subtracting Y, and the next digit owes the missing ten. */
export function multiplyHex(y: Value, x: Value): Value {
  const factor = toWord(y.digits, 0);
  let total = toWord(0, 0);
  let owing = false;
  for (const stored of toWord(x.digits, 0).slice(0, 8)) {
    total = [...total.slice(1), owing ? 9 : 0];
    const digit: number = stored + Number(owing);
    if (digit <= 4) {
      for (let left = digit; left > 0; left--) total = sum(total, factor);
    } else if (digit <= 9) {
      const first = difference(total, factor);
      total = first.word;
      if (!owing && first.carries) continue;
      for (let left = 9 - digit; left > 0; left--) total = difference(total, factor).word;
    }
    owing = digit >= 5 && digit <= 13;
  }
  if (owing) total = sum(total, shiftLeft(factor));
  return finishHex(total, y.exponent + x.exponent, isNegative(y) !== isNegative(x));
}

/** For a decimal X whose first digit is not 0. The real machine does not always agree. */
export function divideHex(y: Value, x: Value): Value {
  const [dividend, divisor] = [toWord(y.digits, 0), toWord(x.digits, 0)];
  const first = difference(dividend, divisor);
  const digits = first.carries
    ? plainQuotient(sum(dividend, []), mantissa(x))
    : quotientFromBelow(first.word, divisor);
  const exponent = y.exponent - x.exponent - (first.carries ? 0 : 1);
  return finishHex(toWord(digits, 0), exponent, isNegative(y) !== isNegative(x));
}

/** A first digit above 9 stays a hex digit. */
function plainQuotient(dividend: Word, divisor: number): number {
  const whole = dividend.reduceRight((higher, digit) => higher * 10 + digit, 0);
  const quotient = Number(BigInt(whole) * 10_000_000n / BigInt(divisor));
  return quotient / 1e7 << 28 | packDigits(quotient % 1e7);
}

/** The remainder stays negative, and each digit counts down from 9 as the divisor is added back. */
function quotientFromBelow(remainder: Word, divisor: Word): number {
  let digits = 0;
  for (let shift = 28; shift >= 0; shift -= 4) {
    remainder = shiftLeft(remainder);
    let digit = 9;
    let next = sumAndCarry(remainder, divisor);
    for (; !next.carries && digit > 0; digit--) {
      remainder = next.word;
      next = sumAndCarry(remainder, divisor);
    }
    digits |= digit << shift;
    if (next.word.every((place) => place === 0)) break;
  }
  return digits;
}

/** Adds two mantissas, and drops the last carry. */
export function sumDigits(a: number, b: number): number {
  return toDigits(sum(toWord(a, 0), toWord(b, 0)));
}

/** Adds a digit to the nine digits of sign and mantissa, which also carries hex digits over. */
export function addToDigits(value: Value, digit: number): Value {
  const word = sum(toWord(value.digits, value.sign), [digit]);
  return makeValue(word[8], toDigits(word), value.exponent);
}
