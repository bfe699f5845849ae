import { makeValue, mantissa, packDigits, type Value } from "../value.ts";
import { powerOfTen, type ValueOrError } from "./arithmetic.ts";

const MINUTES = 0;
const SECONDS = 2;

/** Turns the digits after the first `decimals` from sixtieths into hundredths. */
function toDecimal(x: Value, decimals: number): ValueOrError {
  const places = 7 - x.exponent - decimals;
  if (places <= 0) return x;
  const tail = mantissa(x) % powerOfTen(places);
  if (places > 1 && tail >= 6 * powerOfTen(places - 1)) return null;
  const grown = mantissa(x) + 2 * Math.floor(tail / 3);
  if (grown < 1e8) return makeValue(x.sign, packDigits(grown), x.exponent);
  return makeValue(x.sign, packDigits((grown + 5) / 10), x.exponent + 1);
}

function toSixtieths(x: Value, decimals: number): Value {
  const places = 7 - x.exponent - decimals;
  if (places <= 0) return x;
  const tail = mantissa(x) % powerOfTen(places);
  return makeValue(x.sign, packDigits(mantissa(x) - Math.floor((4 * tail + 5) / 10)), x.exponent);
}

export function fromMinutes(x: Value): ValueOrError {
  return toDecimal(x, MINUTES);
}

export function secondsToMinutes(x: Value): ValueOrError {
  return toDecimal(x, SECONDS);
}

export function fromSeconds(x: Value): ValueOrError {
  const minutes = secondsToMinutes(x);
  return minutes && fromMinutes(minutes);
}

export function toMinutes(x: Value): Value {
  return toSixtieths(x, MINUTES);
}

export function toSeconds(x: Value): Value {
  return toSixtieths(toMinutes(x), SECONDS);
}
