import { ERROR_DISPLAY, GLYPHS } from "../display_text.ts";
import { isNegative, makeValue, MINUS, normalise, type Value } from "../value.ts";

/**
 * What hides the number on the display:
 * - "covering": ЕГГ0Г over a number that is known to be intact;
 * - "plain": ЕГГ0Г over something that is not known;
 * - "retyped": ЕГГ0Г with the number's minus, point and exponent, after ВП under rules 2;
 * - "edited": our guess at any other point or ВП on top of an error;
 * - "far-overflow": 3ГГ0Г.
 */
export const ERROR_STATES = [
  "none",
  "covering",
  "plain",
  "retyped",
  "edited",
  "far-overflow",
] as const;

export type ErrorState = typeof ERROR_STATES[number];

/** X2: the number as it stands on the display, which a running program seldom updates. */
export interface DisplayRegister {
  negative: boolean;
  /** Packed as in a `Value`. Those past `length` are zero. */
  digits: number;
  /** How many digits are visible. */
  length: number;
  /** How many of them come before the point. */
  point: number;
  baseExponent: number;
  pointTyped: boolean;
  /** Whether ВП has opened the exponent field. */
  exponentOpen: boolean;
  typedExponent: number;
  typedNegative: boolean;
  error: ErrorState;
  /** An overflow puts the point out, so none lights among an error's letters. */
  pointLost: boolean;
}

export function blankDisplay(): DisplayRegister {
  return {
    negative: false,
    digits: 0,
    length: 1,
    point: 1,
    baseExponent: 0,
    pointTyped: false,
    exponentOpen: false,
    typedExponent: 0,
    typedNegative: false,
    error: "none",
    pointLost: false,
  };
}

/** Drops trailing zeros after the point, but keeps leading ones and the minus of −0. */
export function layOut(x2: DisplayRegister, value: Value): void {
  const { digits, exponent } = value;
  const plain = exponent >= 0 && exponent <= 7;
  const significant = digits === 0 ? 0 : (Math.clz32(digits & -digits) >> 2) + 1;
  x2.negative = isNegative(value);
  x2.digits = digits;
  x2.point = plain ? exponent + 1 : 1;
  x2.length = Math.max(x2.point, significant);
  x2.baseExponent = plain ? 0 : exponent;
  x2.pointTyped =
    x2.exponentOpen =
    x2.typedNegative =
    x2.pointLost =
      false;
  x2.typedExponent = 0;
  x2.error = "none";
}

export function wholeExponent(x2: DisplayRegister): number {
  return x2.baseExponent + (x2.typedNegative ? -x2.typedExponent : x2.typedExponent);
}

export function displayedValue(x2: DisplayRegister): Value {
  const exponent = x2.point - 1 + wholeExponent(x2);
  return normalise(makeValue(x2.negative ? MINUS : 0, x2.digits, exponent));
}

/** The first letter of ЕГГ0Г as a digit: E, or the Г that ВП on a covered zero turns it into. */
export function errorLetter(x2: DisplayRegister): number {
  return x2.error === "retyped" && x2.digits >>> 28 !== 0xE ? 0xD : 0xE;
}

export function displayText(x2: DisplayRegister): string {
  const sign = x2.negative ? "-" : " ";
  switch (x2.error) {
    case "none":
      return sign + places(digitGlyphs(x2), x2) + exponentField(x2);
    case "retyped":
      return sign + places(`${GLYPHS[errorLetter(x2)]}ГГ0Г`, x2) + exponentField(x2);
    case "edited":
      return ` E.ГГ0Г   ${x2.exponentOpen ? exponentField(x2) : "   "}`;
    case "far-overflow":
      return ` ${places("3ГГ0Г", x2)}   `;
    default:
      return ERROR_DISPLAY;
  }
}

function digitGlyphs({ digits, length }: DisplayRegister): string {
  let glyphs = "";
  for (let place = 0; place < length; place++) glyphs += GLYPHS[digits >>> 28 - 4 * place & 15];
  return glyphs;
}

/** The eight places of the mantissa, with the point. */
function places(glyphs: string, { point, pointLost }: DisplayRegister): string {
  const padded = glyphs.padEnd(8);
  return pointLost ? padded : `${padded.slice(0, point)}.${padded.slice(point)}`;
}

function exponentField(x2: DisplayRegister): string {
  if (!x2.exponentOpen && x2.baseExponent === 0) return "   ";
  const negative = x2.exponentOpen ? x2.typedNegative : x2.baseExponent < 0;
  const size = x2.exponentOpen ? x2.typedExponent : Math.abs(x2.baseExponent) % 100;
  return `${negative ? "-" : " "}${String(size).padStart(2, "0")}`;
}
