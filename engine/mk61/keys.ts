/** The 30 keys as they lie on the case. Scenarios use these names. */
const KEY_ROWS = [
  ["F", "FWD", "BACK", "RTN", "R/S"],
  ["K", "RCL", "STO", "GTO", "GSB"],
  ["7", "8", "9", "-", "/"],
  ["4", "5", "6", "+", "*"],
  ["1", "2", "3", "XY", "ENT"],
  ["0", ".", "CHS", "EE", "CX"],
] as const;

export type KeyName = typeof KEY_ROWS[number][number];

export const KEY_NAMES: readonly KeyName[] = /* @__PURE__ */ KEY_ROWS.flat();

/** The keys that stand for the digits 0 to E, where a register or an address is expected. */
// deno-fmt-ignore
export const DIGIT_KEYS: readonly KeyName[] = [
  "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "CHS", "EE", "CX", "ENT",
];

/** What is printed on and around a key. */
export interface Legends {
  face: string;
  /** In yellow: its meaning after F. */
  f?: string;
  /** In blue: its meaning after К. */
  k?: string;
  /** In white: the register that it names. */
  letter?: string;
}

export const LEGENDS: Record<KeyName, Legends> = {
  "F": { face: "F" },
  "FWD": { face: "ШГ→", f: "x<0" },
  "BACK": { face: "ШГ←", f: "x=0" },
  "RTN": { face: "В/О", f: "x≥0" },
  "R/S": { face: "С/П", f: "x≠0" },
  "K": { face: "К" },
  "RCL": { face: "П→x", f: "L0" },
  "STO": { face: "x→П", f: "L1" },
  "GTO": { face: "БП", f: "L2" },
  "GSB": { face: "ПП", f: "L3" },
  "7": { face: "7", f: "sin", k: "[x]" },
  "8": { face: "8", f: "cos", k: "{x}" },
  "9": { face: "9", f: "tg", k: "max" },
  "-": { face: "−", f: "√" },
  "/": { face: "÷", f: "1/x" },
  "4": { face: "4", f: "sin⁻¹", k: "|x|" },
  "5": { face: "5", f: "cos⁻¹", k: "ЗН" },
  "6": { face: "6", f: "tg⁻¹", k: "°←′" },
  "+": { face: "+", f: "π", k: "°→′" },
  "*": { face: "×", f: "x²" },
  "1": { face: "1", f: "eˣ" },
  "2": { face: "2", f: "lg" },
  "3": { face: "3", f: "ln", k: "°←′″" },
  "XY": { face: "↔", f: "xʸ", k: "°→′″" },
  "ENT": { face: "В↑", f: "Вx", k: "СЧ", letter: "e" },
  "0": { face: "0", f: "10ˣ", k: "НОП" },
  ".": { face: "·", f: "↻", k: "∧", letter: "a" },
  "CHS": { face: "/-/", f: "АВТ", k: "∨", letter: "b" },
  "EE": { face: "ВП", f: "ПРГ", k: "⊕", letter: "c" },
  "CX": { face: "Сx", f: "CF", k: "ИНВ", letter: "d" },
};
