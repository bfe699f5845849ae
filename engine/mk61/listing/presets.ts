import { type Diagnostic, error, type Span } from "../../diagnostic.ts";
import type { TextLine } from "../../text/lines.ts";
import { GLYPHS } from "../display_text.ts";
import { type Angle, REGISTER_NAMES, type ValueText } from "../types.ts";
import { parseValue, printValue, shortText } from "../value_text.ts";
import { fold, readRegister } from "./fold.ts";
import type { Listing } from "./listing.ts";

const PRESET = /^\s*(?:(?:RG|[RРP])\s?([^\s=:])|angle|угол)\s*:?=\s*/i;

const ANGLES: Record<string, Angle> = {
  "RAD": "rad",
  "R": "rad",
  "P": "rad",
  "PAД": "rad",
  "DEG": "deg",
  "Г": "deg",
  "GRAD": "grad",
  "ГPД": "grad",
};

export type Presets = Pick<Listing, "registers" | "angle">;

export function isPreset(line: TextLine): boolean {
  return PRESET.test(line.text);
}

/** Reads lines such as `Ra = 1.62`, `R7 = @loop` and `angle = deg`. A script may set one again. */
export function readPresets(
  lines: TextLine[],
  labels: Map<string, number>,
  diagnostics: Diagnostic[],
  mayRepeat: boolean,
): Presets {
  const presets: Presets = { registers: {} };
  for (const line of lines) {
    const [head, register] = PRESET.exec(line.text)!;
    const value = line.text.slice(head.length).trimEnd();
    const span = { from: line.from + head.length, to: line.from + head.length + value.length };
    const problem = register
      ? setRegister(presets, register, value, labels, mayRepeat)
      : setAngle(presets, value);
    if (problem) diagnostics.push(presetError(problem, register, value, span));
  }
  return presets;
}

function presetError(
  code: string,
  register: string | undefined,
  value: string,
  span: Span,
): Diagnostic {
  return error(code, { register: register ?? "", word: value.slice(0, 40) }, span);
}

/** Gives the code of what is wrong, if anything is. */
function setAngle(presets: Presets, value: string): string | undefined {
  const name = fold(value);
  if (!Object.hasOwn(ANGLES, name)) return "listing.bad-angle";
  if (presets.angle) return "listing.repeated-preset";
  presets.angle = ANGLES[name];
}

/** Gives the code of what is wrong, if anything is. */
function setRegister(
  presets: Presets,
  register: string,
  value: string,
  labels: Map<string, number>,
  mayRepeat: boolean,
): string | undefined {
  const number = readRegister(register);
  if (number === undefined) return "listing.bad-register";
  const name = REGISTER_NAMES[number];
  if (name in presets.registers && !mayRepeat) return "listing.repeated-preset";
  const step = value.startsWith("@") ? labels.get(value.slice(1).toLowerCase()) : null;
  if (step === undefined) return "listing.bad-address";
  // An indirect jump reads two digits, and no decimal number ends in A0.
  if (step !== null && step > 99) return "listing.far-label";
  const text = readRegisterValue(step === null ? value : `${step}`);
  if (text === undefined) return "listing.bad-value";
  presets.registers[name] = text;
}

/** Eight digits as the display shows them, such as `-8CEC6-L-.`, or in hex, such as `8.00F0A01`. */
const SHOWN = /^(-?)(?=(?:\.?[^.]){8}\.?$)([1-9][0-9A-FLГ-]*)\.?([0-9A-FLГ-]*)$/;

/** A typed number as register text (`1.6200000e0`), if a register can hold it. */
function readRegisterValue(typed: string): ValueText | undefined {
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
