// Checks for operands on which our result may differ from the real machine's.
// Each gives the kind of unspecified behaviour that it found, or null.
import type { Rules } from "../descriptor.ts";
import { isWhole, losesHundred } from "../numbers/parts.ts";
import type { Angle } from "../types.ts";
import { firstDigit, hasHexDigits, isNegative, isZero, type Value } from "../value.ts";
import type { Unspecified } from "./unspecified.ts";

type Finding = Unspecified | null;

export type OperandCheck = (operand: Value, angle: Angle) => Finding;

/** Whether showing the value gives 3ГГ0Г. */
export function isFarOverflow({ exponent }: Value, rules: Rules): boolean {
  return rules >= 2 && exponent >= 200 && exponent < 300;
}

/** For any value that comes into X. */
export function checkExponent(value: Value, rules: Rules): Finding {
  return Math.abs(value.exponent) >= 200 && !isFarOverflow(value, rules) ? "out-of-range" : null;
}

export function checkFirstDigit(value: Value): Finding {
  return firstDigit(value) === 0xF ? "hex-digits" : null;
}

/** Only products, quotients and logical operations are known to work past 10^±99. */
export function checkRange(value: Value): Finding {
  return Math.abs(value.exponent) >= 100 ? "out-of-range" : null;
}

export function checkHex(value: Value): Finding {
  return hasHexDigits(value) ? "hex-digits" : null;
}

export function checkDivision(value: Value): Finding {
  return value.exponent >= 200 ? "out-of-range" : checkHex(value);
}

export function checkComparison(value: Value): Finding {
  return checkRange(value) ?? checkLeadingZeros(value);
}

function checkLeadingZeros(value: Value): Finding {
  const unnormalised = isZero(value) ? value.exponent !== 0 : firstDigit(value) === 0;
  return unnormalised ? "leading-zeros" : null;
}

export function checkWholePart(value: Value): Finding {
  return checkRange(value) ?? (isNegative(value) || isWhole(value) ? checkHex(value) : null);
}

/** For К[x] and К{x} under rules 2, which were measured up there on decimal digits only. */
export function allowingPast99(check: OperandCheck): OperandCheck {
  return (value, angle) => losesHundred(value) ? checkHex(value) : check(value, angle);
}

export function checkDecimal(value: Value): Finding {
  return checkRange(value) ?? checkHex(value);
}

/** The real machine has been seen to turn −0.06 and −0.006 into 0. */
export function checkConversion(value: Value): Finding {
  const faulty = isNegative(value) && value.digits === 0x60000000 && value.exponent <= -2;
  return checkDecimal(value) ?? (faulty ? "machine-fault" : null);
}

export function checkArgument(value: Value): Finding {
  return checkDecimal(value) ?? checkLeadingZeros(value);
}

/** The real machine goes badly wrong from about 1e-8 to 1.9e-8 radians. */
export function checkAngle(value: Value, angle: Angle): Finding {
  const leading = firstDigit(value);
  const faulty = angle === "rad"
    ? value.exponent === -8 && leading === 1
    : (value.exponent === -7 && leading >= 5) || (value.exponent === -6 && leading === 1);
  return checkArgument(value) ?? (faulty ? "machine-fault" : null);
}

export function checkTangent(value: Value): Finding {
  return checkArgument(value) ?? (value.exponent >= 8 ? "machine-fault" : null);
}
