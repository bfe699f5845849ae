/** A number as the machine holds it. Never changed once made, so it can be shared freely. */
export interface Value {
  /** 0, or 9 for minus. Counting through a register can leave other digits here. */
  readonly sign: number;
  /** Eight digits of four bits each, the first one highest. A to F can occur. */
  readonly digits: number;
  /** Counted modulo 1000, and held between −500 and 499. */
  readonly exponent: number;
}

export const MINUS = 9;

export function makeValue(sign: number, digits: number, exponent: number): Value {
  return { sign, digits: digits | 0, exponent: (exponent + 2500) % 1000 - 500 };
}

export const ZERO: Value = /* @__PURE__ */ makeValue(0, 0, 0);
export const ONE: Value = /* @__PURE__ */ makeValue(0, 0x10000000, 0);

export function isZero(value: Value): boolean {
  return value.digits === 0;
}

/** True of −0 as well. */
export function isNegative(value: Value): boolean {
  return value.sign !== 0;
}

export function withSign(value: Value, negative: boolean): Value {
  return makeValue(negative ? MINUS : 0, value.digits, value.exponent);
}

export function negate(value: Value): Value {
  return withSign(value, !isNegative(value));
}

export function abs(value: Value): Value {
  return withSign(value, false);
}

export function firstDigit(value: Value): number {
  return value.digits >>> 28;
}

export function hasHexDigits({ digits }: Value): boolean {
  return (digits & (digits << 1 | digits << 2) & 0x88888888) !== 0;
}

/** Shifts leading zeros out. Any zero becomes the plain one. */
export function normalise(value: Value): Value {
  if (value.digits === 0) return ZERO;
  const zeros = Math.clz32(value.digits) >> 2;
  if (zeros === 0) return value;
  return makeValue(value.sign, value.digits << 4 * zeros, value.exponent - zeros);
}

/** The digits read as a whole number. A hex digit counts as 10 to 15. */
export function mantissa({ digits }: Value): number {
  const pairs = (digits >>> 4 & 0x0F0F0F0F) * 10 + (digits & 0x0F0F0F0F);
  const fours = (pairs >>> 8 & 0x00FF00FF) * 100 + (pairs & 0x00FF00FF);
  return (fours >>> 16) * 10_000 + (fours & 0xFFFF);
}

/** The last eight decimal digits of a whole number, four bits each. */
export function packDigits(whole: number): number {
  let digits = 0;
  for (let shift = 0, rest = whole | 0; shift < 32; shift += 4) {
    const higher = rest / 10 | 0;
    digits |= rest - higher * 10 << shift;
    rest = higher;
  }
  return digits;
}
