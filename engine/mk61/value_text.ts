import type { ValueText } from "./types.ts";
import { isNegative, makeValue, MINUS, type Value, ZERO } from "./value.ts";

function digitsText(digits: number): string {
  return (digits >>> 0).toString(16).toUpperCase().padStart(8, "0");
}

/** Every digit as it is stored: `0.0000009e7`, `-8.CEC6ABAe7`. */
export function printValue(value: Value): ValueText {
  const digits = digitsText(value.digits);
  return `${isNegative(value) ? "-" : ""}${digits[0]}.${digits.slice(1)}e${value.exponent}`;
}

const STORED = /^(-?)([0-9A-F])\.([0-9A-F]{7})e(-?\d{1,3})$/;
const DECIMAL = /^([-−+]?)(\d*)(?:[.,](\d*))?(?:[eE]([-−+]?\d{1,3}))?$/;

/**
 * Reads what `printValue` writes, or an ordinary number such as `-12,5` or `6.02e23`.
 * Null for anything else, and for a number that does not fit in eight digits and 10^±99.
 */
export function parseValue(text: string): Value | null {
  const stored = STORED.exec(text);
  if (!stored) return parseDecimal(text);
  const [, minus, first, rest, exponent] = stored;
  const value = makeValue(minus ? MINUS : 0, parseInt(first + rest, 16), Number(exponent));
  return value.exponent === Number(exponent) ? value : null;
}

function parseDecimal(text: string): Value | null {
  const [, sign, whole = "", fraction = "", power = "0"] = DECIMAL.exec(text) ?? [];
  const digits = whole + fraction;
  if (digits === "") return null;
  const first = digits.search(/[1-9]/);
  if (first < 0) return ZERO;
  const exponent = whole.length - first - 1 + Number(power.replace("−", "-"));
  if (/[1-9]/.test(digits.slice(first + 8)) || Math.abs(exponent) > 99) return null;
  const kept = parseInt(digits.slice(first, first + 8).padEnd(8, "0"), 16);
  return makeValue(sign === "-" || sign === "−" ? MINUS : 0, kept, exponent);
}

/** For reading, with no digit lost: `63`, `0.125`, `00000009`, `-8CEC6ABA`, `1.25e-46`. */
export function shortText(value: Value): string {
  const { exponent } = value;
  const plain = exponent >= -3 && exponent <= 7;
  const digits = "0".repeat(plain ? Math.max(0, -exponent) : 0) + digitsText(value.digits);
  const point = plain ? Math.max(0, exponent) + 1 : 1;
  const fraction = digits.slice(point).replace(/0+$/, "");
  const number = digits.slice(0, point) + (fraction && `.${fraction}`);
  return `${isNegative(value) ? "-" : ""}${number}${plain ? "" : `e${exponent}`}`;
}

/** The short form of a stored value's text. */
export function readableValue(text: ValueText): string {
  const value = parseValue(text);
  return value ? shortText(value) : text;
}
