import { ERROR_DISPLAY, GLYPHS } from "../display_text.ts";
import { isNegative, makeValue, MINUS, normalise, type Value } from "../value.ts";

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
  /** ЕГГ0Г covers the number; "edited" once the point or ВП has been put on top of it. */
  error: "none" | "plain" | "edited";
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
  x2.pointTyped = x2.exponentOpen = x2.typedNegative = false;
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

export function displayText(x2: DisplayRegister): string {
  if (x2.error === "plain") return ERROR_DISPLAY;
  if (x2.error === "edited") return ` E.ГГ0Г   ${x2.exponentOpen ? exponentField(x2) : "   "}`;
  let places = "";
  for (let place = 0; place < 8; place++) {
    places += place < x2.length ? GLYPHS[x2.digits >>> 28 - 4 * place & 15] : " ";
    if (place + 1 === x2.point) places += ".";
  }
  return `${x2.negative ? "-" : " "}${places}${exponentField(x2)}`;
}

function exponentField(x2: DisplayRegister): string {
  if (!x2.exponentOpen && x2.baseExponent === 0) return "   ";
  const negative = x2.exponentOpen ? x2.typedNegative : x2.baseExponent < 0;
  const size = x2.exponentOpen ? x2.typedExponent : Math.abs(x2.baseExponent) % 100;
  return `${negative ? "-" : " "}${String(size).padStart(2, "0")}`;
}
