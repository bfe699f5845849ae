import { DIGIT_KEYS, type KeyName } from "./keys.ts";
import { REGISTER_NAMES } from "./types.ts";

/** Family, code, Russian mnemonic, Latin mnemonic, keys. */
const SINGLES = [
  ["point", 0x0A, ".", ".", "."],
  ["negate", 0x0B, "/-/", "CHS", "CHS"],
  ["exponent", 0x0C, "ВП", "EE", "EE"],
  ["clear", 0x0D, "Сx", "CX", "CX"],
  ["enter", 0x0E, "В↑", "ENT", "ENT"],
  ["lastX", 0x0F, "FВx", "LASTX", "F ENT"],
  ["add", 0x10, "+", "+", "+"],
  ["subtract", 0x11, "−", "-", "-"],
  ["multiply", 0x12, "×", "*", "*"],
  ["divide", 0x13, "÷", "/", "/"],
  ["swap", 0x14, "↔", "XY", "XY"],
  ["tenToX", 0x15, "F10^x", "10^X", "F 0"],
  ["exp", 0x16, "Fe^x", "EXP", "F 1"],
  ["lg", 0x17, "Flg", "LG", "F 2"],
  ["ln", 0x18, "Fln", "LN", "F 3"],
  ["asin", 0x19, "Fsin⁻¹", "ASIN", "F 4"],
  ["acos", 0x1A, "Fcos⁻¹", "ACOS", "F 5"],
  ["atan", 0x1B, "Ftg⁻¹", "ATAN", "F 6"],
  ["sin", 0x1C, "Fsin", "SIN", "F 7"],
  ["cos", 0x1D, "Fcos", "COS", "F 8"],
  ["tan", 0x1E, "Ftg", "TAN", "F 9"],
  ["pi", 0x20, "Fπ", "PI", "F +"],
  ["sqrt", 0x21, "F√", "SQRT", "F -"],
  ["square", 0x22, "Fx²", "X^2", "F *"],
  ["reciprocal", 0x23, "F1/x", "1/X", "F /"],
  ["power", 0x24, "Fx^y", "X^Y", "F XY"],
  ["rotate", 0x25, "F↻", "ROT", "F ."],
  ["fromMinutes", 0x26, "К°→′", "M>D", "K +"],
  ["error", 0x27, "К−", "ERR", "K -"],
  ["error", 0x28, "К×", "K*", "K *"],
  ["error", 0x29, "К÷", "K/", "K /"],
  ["fromSeconds", 0x2A, 'К°→′"', "MS>D", "K XY"],
  ["toSeconds", 0x30, 'К°←′"', "D>MS", "K 3"],
  ["abs", 0x31, "К|x|", "ABS", "K 4"],
  ["sign", 0x32, "КЗН", "SIGN", "K 5"],
  ["toMinutes", 0x33, "К°←′", "D>M", "K 6"],
  ["whole", 0x34, "К[x]", "INT", "K 7"],
  ["fraction", 0x35, "К{x}", "FRAC", "K 8"],
  ["max", 0x36, "Кmax", "MAX", "K 9"],
  ["and", 0x37, "К∧", "AND", "K ."],
  ["or", 0x38, "К∨", "OR", "K CHS"],
  ["xor", 0x39, "К⊕", "XOR", "K EE"],
  ["not", 0x3A, "КИНВ", "NOT", "K CX"],
  ["random", 0x3B, "КСЧ", "RND", "K ENT"],
  ["copyY", 0x3E, null, "Y>X", null],
  ["stop", 0x50, "С/П", "R/S", "R/S"],
  ["return", 0x52, "В/О", "RTN", "RTN"],
  ["nothing", 0x54, "КНОП", "NOP", "K 0"],
  ["nothing", 0x55, "К1", "K1", "K 1"],
  ["nothing", 0x56, "К2", "K2", "K 2"],
] as const;

/** These take an address from the next cell. */
const JUMPS = [
  ["jump", 0x51, "БП", "GTO", "GTO"],
  ["call", 0x53, "ПП", "GSB", "GSB"],
  ["ifNotZero", 0x57, "Fx≠0", "X!=0", "F R/S"],
  ["ifNotNegative", 0x59, "Fx≥0", "X>=0", "F RTN"],
  ["ifNegative", 0x5C, "Fx<0", "X<0", "F FWD"],
  ["ifZero", 0x5E, "Fx=0", "X=0", "F BACK"],
  ["loop", 0x5D, "FL0", "L0", "F RCL"],
  ["loop", 0x5B, "FL1", "L1", "F STO"],
  ["loop", 0x58, "FL2", "L2", "F GTO"],
  ["loop", 0x5A, "FL3", "L3", "F GSB"],
] as const;

/** Each is sixteen codes, whose low digit names a register. */
const WITH_REGISTER = [
  ["store", 0x40, "x→П", "STO", "STO"],
  ["recall", 0x60, "П→x", "RCL", "RCL"],
  ["indirectIfNotZero", 0x70, "Кx≠0", "K X!=0", "K R/S"],
  ["indirectJump", 0x80, "КБП", "K GTO", "K GTO"],
  ["indirectIfNotNegative", 0x90, "Кx≥0", "K X>=0", "K RTN"],
  ["indirectCall", 0xA0, "КПП", "K GSB", "K GSB"],
  ["indirectStore", 0xB0, "Кx→П", "K STO", "K STO"],
  ["indirectIfNegative", 0xC0, "Кx<0", "K X<0", "K FWD"],
  ["indirectRecall", 0xD0, "КП→x", "K RCL", "K RCL"],
  ["indirectIfZero", 0xE0, "Кx=0", "K X=0", "K BACK"],
] as const;

/** Codes that have no mnemonic and no keys. */
const NAMELESS = [
  ["error", [0x2B, 0x2C, 0x2D, 0x2E, 0x3C]],
  ["fromSeconds", [0x3D]],
  ["keepX", [0x1F, 0x2F, 0x3F]],
  ["hang", [0x5F]],
  ["show", Array.from({ length: 16 }, (_, low) => 0xF0 + low)],
] as const;

type Row = (typeof SINGLES | typeof JUMPS | typeof WITH_REGISTER)[number];

/** Codes that do the same thing, to different digits or registers. Help is kept by family. */
export type Family = "digit" | Row[0] | typeof NAMELESS[number][0];

export interface Opcode {
  code: number;
  family: Family;
  /** A mnemonic belongs to one code only. Where it is null, a listing gives the bare code. */
  russian: string | null;
  latin: string | null;
  /** How to type it in programming mode; null if it cannot be typed. */
  keys: readonly KeyName[] | null;
  /** 2 if the next cell is its address. */
  length: 1 | 2;
}

function named([family, code, russian, latin, keys]: Row, length: 1 | 2 = 1): Opcode {
  return { code, family, russian, latin, keys: (keys?.split(" ") ?? null) as KeyName[], length };
}

function nameless(family: Family, code: number): Opcode {
  return { code, family, russian: null, latin: null, keys: null, length: 1 };
}

function digitOpcode(key: KeyName, code: number): Opcode {
  return { code, family: "digit", russian: key, latin: key, keys: [key], length: 1 };
}

function registerOpcodes(row: Row): Opcode[] {
  const { family, code, russian, latin, keys } = named(row);
  const typable = REGISTER_NAMES.map((name, index): Opcode => ({
    code: code + index,
    family,
    russian: `${russian}${name}`,
    latin: `${latin} ${name}`,
    keys: [...keys!, DIGIT_KEYS[index]],
    length: 1,
  }));
  return [...typable, nameless(family, code + 0xF)];
}

/** All 256 codes, in order. */
export const OPCODES: readonly Opcode[] = [
  ...DIGIT_KEYS.slice(0, 10).map(digitOpcode),
  ...SINGLES.map((row) => named(row)),
  ...JUMPS.map((row) => named(row, 2)),
  ...WITH_REGISTER.flatMap(registerOpcodes),
  ...NAMELESS.flatMap(([family, codes]) => codes.map((code) => nameless(family, code))),
].sort((a, b) => a.code - b.code);
