// Operands for which our result may differ from the real machine's.
import { isWhole } from "../numbers/parts.ts";
import type { Angle } from "../types.ts";
import { firstDigit, hasHexDigits, isNegative, isZero, type Value } from "../value.ts";
import type { Unspecified } from "./unspecified.ts";

type Finding = Unspecified | null;

export type Doubt = (operand: Value, angle: Angle) => Finding;

export function aboutResult(value: Value): Finding {
  if (Math.abs(value.exponent) >= 200) return "out-of-range";
  return firstDigit(value) === 0xF ? "hex-digits" : null;
}

export function aboutHex(value: Value): Finding {
  return hasHexDigits(value) ? "hex-digits" : null;
}

export function aboutLeadingZeros(value: Value): Finding {
  const unnormalised = isZero(value) ? value.exponent !== 0 : firstDigit(value) === 0;
  return unnormalised ? "leading-zeros" : null;
}

export function aboutWholePart(value: Value): Finding {
  return isNegative(value) || isWhole(value) ? aboutHex(value) : null;
}

export function aboutConversion(value: Value): Finding {
  return Math.abs(value.exponent) >= 100 ? "out-of-range" : aboutHex(value);
}

export function aboutArgument(value: Value): Finding {
  return aboutConversion(value) ?? aboutLeadingZeros(value);
}

/** The real machine goes badly wrong from about 1e-8 to 1.9e-8 radians. */
export function aboutAngle(value: Value, angle: Angle): Finding {
  const leading = firstDigit(value);
  const faulty = angle === "rad"
    ? value.exponent === -8 && leading === 1
    : (value.exponent === -7 && leading >= 5) || (value.exponent === -6 && leading === 1);
  return aboutArgument(value) ?? (faulty ? "machine-fault" : null);
}

export function aboutTangent(value: Value): Finding {
  return aboutArgument(value) ?? (value.exponent >= 8 ? "machine-fault" : null);
}
