import { GLYPHS } from "../display_text.ts";
import type { ValueText } from "../types.ts";
import { parseValue, printValue, shortText } from "../value_text.ts";
import { fold } from "./fold.ts";

/** Eight digits as the display shows them, such as `-8CEC6-L-.`, or in hex, such as `8.00F0A01`. */
const SHOWN = /^(-?)(?=(?:\.?[^.]){8}\.?$)([1-9][0-9A-FLГ-]*)\.?([0-9A-FLГ-]*)$/;

/** A typed number as register text (`1.6200000e0`), if a register can hold it. */
export function readRegisterValue(typed: string): ValueText | undefined {
  const text = fold(typed);
  const value = parseValue(typed.trim()) ?? parseValue(text.replace(/BП|[*×X·]10\^/, "e")) ??
    parseValue(storedForm(text));
  return value ? printValue(value) : undefined;
}

function storedForm(shown: string): string {
  const [, sign, whole = "", fraction = ""] = SHOWN.exec(shown) ?? [];
  const digits = (whole + fraction)
    .replace(/[-LГ]/g, (glyph) => GLYPHS.indexOf(glyph).toString(16).toUpperCase());
  return `${sign}${digits[0]}.${digits.slice(1)}e${whole.length - 1}`;
}

/** Register text as a person would write it, such as `1.62`, wherever that loses nothing. */
export function printRegisterValue(text: ValueText): string {
  const short = shortText(parseValue(text)!);
  return readRegisterValue(short) === text ? short : text;
}
