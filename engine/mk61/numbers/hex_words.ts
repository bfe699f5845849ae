// The machine's decimal adder, digit by digit. With digits above 9 its carries start to show.
import { isNegative, makeValue, MINUS, type Value, ZERO } from "../value.ts";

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
function carryThrough(sums: Word, carry: number): Word {
  return sums.map((raw) => {
    const total = raw + carry;
    carry = total >> 4;
    return (carry ? total : total + 10) & 15;
  });
}

function sum(a: Word, b: Word, carry: number = 0): Word {
  return carryThrough(a.map((digit, place) => digit + ((b[place] ?? 0) + 6 & 15)), carry);
}

function complement(word: Word): Word {
  return carryThrough(word.map((digit) => 15 - digit), 1);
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
  const magnitude = negative ? complement(total) : total;
  const zeros = 8 - magnitude.findLastIndex((digit) => digit !== 0);
  if (zeros > 8) return ZERO;
  const leftmost = [...Array(zeros).fill(0), ...magnitude.slice(0, 9 - zeros)];
  return makeValue(negative ? MINUS : 0, toDigits(dropLastDigit(leftmost)), exponent - zeros + 1);
}

/** Adds a digit to the nine digits of sign and mantissa, which also carries hex digits over. */
export function addToDigits(value: Value, digit: number): Value {
  const word = sum(toWord(value.digits, value.sign), [digit]);
  return makeValue(word[8], toDigits(word), value.exponent);
}
