// Checks for operands on which our result may differ from the real machine's.
// Each gives the kind of unspecified behaviour that it found, or null.
import { isWhole } from "../numbers/parts.ts";
import type { Angle } from "../types.ts";
import { firstDigit, hasHexDigits, isNegative, isZero, type Value } from "../value.ts";
import type { Unspecified } from "./unspecified.ts";

type Finding = Unspecified | null;

export type OperandCheck = (operand: Value, angle: Angle) => Finding;

export function checkResult(value: Value): Finding {
  if (Math.abs(value.exponent) >= 200) return "out-of-range";
  return firstDigit(value) === 0xF ? "hex-digits" : null;
}

export function checkHex(value: Value): Finding {
  return hasHexDigits(value) ? "hex-digits" : null;
}

export function checkLeadingZeros(value: Value): Finding {
  const unnormalised = isZero(value) ? value.exponent !== 0 : firstDigit(value) === 0;
  return unnormalised ? "leading-zeros" : null;
}

export function checkWholePart(value: Value): Finding {
  return isNegative(value) || isWhole(value) ? checkHex(value) : null;
}

export function checkConversion(value: Value): Finding {
  return Math.abs(value.exponent) >= 100 ? "out-of-range" : checkHex(value);
}

export function checkArgument(value: Value): Finding {
  return checkConversion(value) ?? checkLeadingZeros(value);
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
